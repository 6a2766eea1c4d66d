# @package _global_
defaults: [_iwslt, _self_]
model:
  decoding: {window: 192}
  word_vectors: FacebookAI/roberta-base
  hidden_size: 320
  training: {epochs: 5, batch_size: 4096}
