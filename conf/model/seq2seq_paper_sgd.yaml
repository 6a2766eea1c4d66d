# The paper's "NMT SGD": OpenNMT's defaults of the time. An experiment may set `paper`.
defaults: [seq2seq, _self_]
hidden_size: ${oc.select:paper.width,500}
encoder_layers: 2
decoder_layers: 2
bidirectional: false
lexical_shortcut: false
alignment_model: false
dropout: 0.3
embedding_dropout: 0.0
label_smoothing: 0.0
subwords: false
vocabulary_size: ${oc.select:paper.vocabulary_size,50000}
max_length: 50
training:
  optimizer: sgd
  learning_rate: ${oc.select:paper.sgd_rate.${strategy.name},1.0}
  weight_decay: 0.0
  schedule: constant
  decay: {factor: 0.7, after_epoch: 9}
  epochs: 13
  batch_size: 64
  batch_unit: rows
  clip_norm: 5.0
  init_range: ${oc.select:paper.nmt_init_range,0.1}
decoding:
  length_penalty: 0.0
