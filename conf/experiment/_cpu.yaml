# @package _global_
# The paper's networks, cut down for a CPU. Their presets in conf/model read these values.
paper:
  width: 128
  vocabulary_size: 10000
  lstm_epochs: 13
  # NMT gets a hundredth of the paper's updates here, and with the paper's values barely learns to attend.
  nmt_init_range: 0.2   # 0.1 at width 500 keeps the signal as strong from layer to layer
  nmt_adam_rate: 0.003
