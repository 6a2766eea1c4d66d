# @package _global_
# experiment=translation with less text and narrower networks.
defaults:
  - translation
  - _cpu
  - override /data: europarl_small
