# The same network, with the threshold for a mark tuned on dev for F1.
defaults: [lstm_seq_paper, _self_]
decoding:
  threshold: null
