# @package _global_
# The recipe of the shipped models. docs/model-card.md describes the files under data.dir.
defaults: [_talks, _self_]
corpus_size: large
data:
  held_out_lines: 500
model:
  window: 128
  dropout: 0.2
  word_dropout: 0.07
  rare_count: 10
  training: {epochs: 5, batch_size: 8192, learning_rate: 0.006, weight_decay: 0.1}
  decoding: {window: 192, threshold: 0.5}
  word_vectors: FacebookAI/xlm-roberta-base
