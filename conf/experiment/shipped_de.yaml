# @package _global_
defaults: [_shipped, _self_]
data:
  source: de
  train:
    - open-text/bundestag19.de.gz
    - open-text/bundestag20.de.gz
    - {file: open-text/tatoeba.de.gz, repeat: 1.2, shuffle: true}
