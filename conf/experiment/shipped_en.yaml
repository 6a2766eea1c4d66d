# @package _global_
defaults: [_shipped, _self_]
data:
  source: en
  train:
    - {file: open-text/changelog.en.gz, repeat: 1.2}
    - {file: open-text/rev16.en.gz, repeat: 1.5}
    - {file: open-text/whitehouse-remarks.en.gz, repeat: 1.3}
    - open-text/whitehouse-briefings.en.gz
    - open-text/scotus.en.gz
    - {file: open-text/earnings22.en.gz, repeat: 0.3}
    - {file: open-text/europarl.en.gz, repeat: 0.6}
    - {file: open-text/tatoeba.en.gz, repeat: 0.8, shuffle: true}
model:
  word_vectors: FacebookAI/roberta-base
  training: {epochs: 4}
