# The paper's "fw" row with 50,000 words.
defaults: [ngram, _self_]
vocabulary_size: 50000
decoding:
  search: fw
  sees_end: false
