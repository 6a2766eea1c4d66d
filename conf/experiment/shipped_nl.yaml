# @package _global_
defaults: [_shipped, _self_]
data:
  source: nl
  train:
    - open-text/belgian-chamber.nl.gz
    - {file: open-text/persconferenties.nl.gz, repeat: 2}
    - {file: open-text/tweedekamer.nl.gz, repeat: 2.5}
    - {file: europarl-nl-en/train.nl, repeat: 1.5}
    - {file: open-text/tatoeba.nl.gz, repeat: 2, shuffle: true}
model:
  dropout: 0.15
  word_dropout: 0.05
  rare_count: 3
  training: {weight_decay: 0.05}
