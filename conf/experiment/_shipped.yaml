# @package _global_
# The recipe of the shipped models. docs/model-card.md describes the files under data.dir.
defaults: [_talks, _self_]
corpus_size: large
data:
  held_out_lines: 500
model:
  decoding: {window: 192, threshold: 0.5}
  word_vectors: FacebookAI/xlm-roberta-base
