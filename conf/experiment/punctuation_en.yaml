# @package _global_
# The first paper's table of 14 punctuators of English.
defaults:
  - _paper
  - override /data: europarl_paper
  - override /strategy: punctuate

data:
  source: en
  target: nl

paper:
  sgd_rate: {punctuate: 0.9}  # for punctuating English, by strategy
