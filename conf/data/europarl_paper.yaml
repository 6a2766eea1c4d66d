# All of Europarl, with dev and test sets of the sizes in Vandeghinste et al. (2018).
defaults: [europarl, _self_]
dev_size: 574
test_size: 500
