# @package _global_
defaults: [_shipped, _self_]
data:
  source: en
  train:
    - {file: open-text/changelog.en.gz, repeat: 1.5}
    - {file: open-text/rev16.en.gz, repeat: 2}
    - {file: open-text/whitehouse-remarks.en.gz, repeat: 2}
    - {file: open-text/whitehouse-briefings.en.gz, repeat: 0.7}
    - {file: open-text/scotus.en.gz, repeat: 0.7}
    - {file: open-text/earnings22.en.gz, repeat: 0.2}
    - {file: open-text/europarl.en.gz, repeat: 0.5}
    - {file: open-text/tatoeba.en.gz, repeat: 0.7, shuffle: true}
model:
  word_vectors: FacebookAI/roberta-base
  dropout: 0.1
  training: {epochs: 4}
