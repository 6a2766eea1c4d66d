# @package _global_
# The paper's networks, cut down for a CPU. Their presets in conf/model read these values.
paper:
  width: 128
  vocabulary_size: 10000
  lstm_epochs: 13
