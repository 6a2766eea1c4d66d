defaults:
  - /model@_here_: seq2seq
