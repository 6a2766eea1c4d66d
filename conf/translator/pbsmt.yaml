defaults:
  - /model@_here_: pbsmt
  - _self_
punctuates: false
max_target_length: 7
distortion_limit: 6
tuning:
  objective: bleu
  pop_limit: 300
  beam_size: 50
decoding:
  pop_limit: 1000
  beam_size: 200
