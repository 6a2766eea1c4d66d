# The paper's rows with the full vocabulary add model.vocabulary_size=null.
defaults: [ngram, _self_]
vocabulary_size: 50000
decoding:
  search: fw
  sees_end: false
