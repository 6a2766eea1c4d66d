# The paper's "NMT Adam".
defaults: [seq2seq_paper_sgd, _self_]
training:
  optimizer: adam
  learning_rate: 0.0002
