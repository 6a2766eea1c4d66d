# Europarl v7, downloaded once into the store. One of the two languages is English.
defaults: [_common, _self_]
_target_: punct_lightning.data.europarl.Europarl
url: https://www.statmt.org/europarl/v7
dev_size: 1000
test_size: 2000
