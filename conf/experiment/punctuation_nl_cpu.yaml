# @package _global_
# experiment=punctuation_nl with less text and narrower networks.
defaults:
  - punctuation_nl
  - _cpu
  - override /data: europarl_small
