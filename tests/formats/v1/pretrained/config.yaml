data:
  source: nl
  target: en
  marks: .,?!:;()/-
  max_words: null
  split_compounds: false
  mix:
    general_dirs: []
    in_domain: null
    in_domain_copies: 1
    general_copies: 1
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
  _target_: punct_lightning.neural.pretrained.Pretrained
  name: tiny_t5
  revision: null
  prefix: null
  source_code: null
  target_code: null
  decoding:
    beam_size: null
    max_input_tokens: 250
    batch_tokens: 2000
strategy:
  name: unpunctuated
  input: stripped
  stages:
  - system: translator
    reads: source.stripped
    produces: target.stripped
    files:
    - translated
segmenter:
  _target_: punct_lightning.segmentation.pooled.Pooled
  training_words:
  - 32
  - 128
  window: null
  overlap: 0.5
  thresholds:
    boundary: null
    inner: null
  use_pauses: true
  max_words: 50
  cut_at_commas: false
asr:
  statistics:
    error_runs:
    - - 1
      - 1
      - 1515
    - - 1
      - 0
      - 564
    - - 0
      - 1
      - 545
    - - 1
      - 2
      - 354
    - - 2
      - 1
      - 201
    - - 2
      - 2
      - 178
    - - 2
      - 0
      - 103
    - - 2
      - 3
      - 52
    - - 0
      - 2
      - 44
    - - 1
      - 3
      - 31
    - - 3
      - 3
      - 31
    - - 3
      - 2
      - 29
    - - 3
      - 1
      - 28
    - - 3
      - 0
      - 26
    - - 2
      - 4
      - 18
    - - 4
      - 3
      - 14
    - - 3
      - 4
      - 12
    - - 4
      - 0
      - 12
    - - 4
      - 4
      - 11
    - - 0
      - 3
      - 8
    - - 1
      - 4
      - 7
    - - 4
      - 2
      - 7
    - - 4
      - 1
      - 7
    - - 0
      - 4
      - 2
    similar: 0.405
    pause: 0.3
    cuts:
    - 0.034
    - 0.265
    - 0.677
  pause: 0.3
  cuts_are_pauses: false
  wer: 0.2
  seed: 0
  noisy_copies: 0
trainer:
  accelerator: auto
  precision: 32
  max_epochs: null
  checkpoint_minutes: 10
objective: null
seed: 1
split: test
output_dir: pretrained
runs_dir: outputs/runs
store_dir: outputs/store
from_run: null
corpus_size: tiny
evaluation:
  samples: 10
  fold_marks: false
choices:
  strategy: unpunctuated
  translator: pretrained
  data: files
  trainer: auto
