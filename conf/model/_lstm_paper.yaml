# What the language model and the labelers of Vandeghinste et al. (2018) share. An experiment may set `paper`.
hidden_size: ${oc.select:paper.width,512}
dropout: 0.5
vocabulary_size: ${oc.select:paper.vocabulary_size,50000}
min_count: 1
training:
  optimizer: adagrad
  learning_rate: 0.1
  weight_decay: 0.0
  schedule: constant
  epochs: ${oc.select:paper.lstm_epochs,39}
  patience: 3
  batch_size: 20
  batch_unit: rows
  clip_norm: 5.0
  init_range: 0.05
