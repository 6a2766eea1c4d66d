defaults:
  - /model@_here_: seq2seq_paper_sgd
  - _self_
training:
  learning_rate: 1.0
