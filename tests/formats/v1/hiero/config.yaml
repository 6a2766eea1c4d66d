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
  punctuates: false
  max_words: null
  max_source_length: 5
  max_target_length: 7
  sample_size: 300
  max_translations: 20
  lm_order: 5
  lm_texts: []
  tuning:
    objective: bleu
    lines: 574
    iterations: 7
    nbest: 100
    restarts: 2
    pop_limit: 50
    beam_size: 20
  decoding:
    pop_limit: 200
    beam_size: 50
  _target_: punct_lightning.statistical.hiero.Hiero
  max_span: 10
strategy:
  name: upper
  input: original
  stages:
  - system: translator
    reads: source.original
    produces: target.original
    files:
    - translated
trainer:
  accelerator: auto
  precision: 32
  max_epochs: null
seed: 1
split: test
output_dir: hiero
runs_dir: outputs/runs
store_dir: store
from_run: null
corpus_size: tiny
evaluation:
  samples: 10
