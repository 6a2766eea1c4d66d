data:
  source: nl
  target: en
  marks: .,?!:;()/-
  max_words: null
  _target_: punct_lightning.data.sources.Files
  dir: corpus
model:
  training:
    optimizer: adam
    learning_rate: 0.008
    weight_decay: 0.1
    schedule: linear
    decay: null
    epochs: 20
    patience: null
    batch_size: 300
    batch_unit: tokens
    clip_norm: 1.0
    init_range: null
  embedding_size: 64
  hidden_size: 128
  layers: 2
  dropout: 0.4
  word_dropout: 0.2
  vocabulary_size: 50000
  min_count: 2
  spelling_features: true
  _target_: punct_lightning.neural.labeler.Labeler
  bidirectional: true
  stream_piece: null
  class_weight_power: 0.0
  choose_epoch_by: f1
  decoding:
    threshold: null
translator:
  training:
    optimizer: adam
    learning_rate: 0.03
    weight_decay: 0.1
    schedule: linear
    decay: null
    epochs: 60
    patience: null
    batch_size: 30
    batch_unit: tokens
    clip_norm: 1.0
    init_range: null
  _target_: punct_lightning.neural.seq2seq.Seq2Seq
  hidden_size: 12
  encoder_layers: 1
  decoder_layers: 1
  bidirectional: true
  lexical_shortcut: true
  alignment_model: true
  dropout: 0
  embedding_dropout: 0
  label_smoothing: 0.1
  subwords: true
  vocabulary_size: 1000
  max_length: 120
  decoding:
    beam_size: 5
    length_penalty: 1.0
strategy:
  name: implicit
  input: stripped
  stages:
  - system: translator
    reads: source.stripped
    produces: target.original
    files:
    - translated
trainer:
  accelerator: auto
  precision: 32
  max_epochs: null
seed: 1
split: test
output_dir: seq2seq
runs_dir: outputs/runs
store_dir: store
from_run: null
corpus_size: tiny
evaluation:
  samples: 10
