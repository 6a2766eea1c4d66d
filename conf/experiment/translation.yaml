# @package _global_
# The first paper's 160 translation results: 5 translators, alone in 4 strategies and with 14 punctuators in 2.
defaults:
  - _paper
  - override /data: europarl_paper

hydra:
  sweeper:
    params:
      strategy: baseline, upper, implicit, unpunctuated, pre, post
      translator: pbsmt, pbsmt_clean, hiero, seq2seq_paper_sgd, seq2seq_paper_adam

paper:
  sgd_rate: {post: 0.9}  # for punctuating English, by strategy
