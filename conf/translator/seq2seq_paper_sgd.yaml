defaults:
  - /model@_here_: seq2seq_paper_sgd
