# @package _global_
# The first paper's table of 14 punctuators of Dutch.
defaults:
  - _paper
  - override /data: europarl_paper
  - override /strategy: punctuate
