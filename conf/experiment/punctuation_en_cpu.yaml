# @package _global_
# experiment=punctuation_en with less text and narrower networks.
defaults:
  - punctuation_en
  - _cpu
  - override /data: europarl_small
