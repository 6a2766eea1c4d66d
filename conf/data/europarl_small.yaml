# The same dev and test sets, and a hundredth of the training text.
defaults: [europarl_paper, _self_]
train_size: 20000
