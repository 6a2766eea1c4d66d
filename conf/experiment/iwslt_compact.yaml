# @package _global_
defaults: [_iwslt, _self_]
model:
  decoding: {window: 192}
  word_vectors: FacebookAI/roberta-base
  window: 128
  hidden_size: 320
  dropout: 0.3
  rare_count: 10
  training: {epochs: 11, batch_size: 8192, weight_decay: 0.15}
