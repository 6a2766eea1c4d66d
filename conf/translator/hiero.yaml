defaults:
  - /model@_here_: hiero
  - _self_
punctuates: false
max_target_length: 7
tuning:
  objective: bleu
decoding:
  pop_limit: 200
