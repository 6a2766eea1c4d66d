# With the full vocabulary.
defaults: [ngram_paper_fw, _self_]
vocabulary_size: null
