# With the full vocabulary.
defaults: [ngram_paper_fw_bw, _self_]
vocabulary_size: null
