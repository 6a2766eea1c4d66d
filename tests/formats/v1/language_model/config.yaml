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
    learning_rate: 0.03
    weight_decay: 0.0
    schedule: linear
    decay: null
    epochs: 60
    patience: null
    batch_size: 2
    batch_unit: rows
    clip_norm: 25.0
    init_range: null
  _target_: punct_lightning.neural.language_model.LanguageModel
  hidden_size: 12
  dropout: 0
  tied_embeddings: true
  vocabulary_size: 50000
  min_count: 2
  softmax_samples: 512
  backpropagation_steps: 35
  decoding:
    beam_size: 8
translator:
  punctuates: false
  max_words: null
  max_source_length: 7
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
    pop_limit: 300
    beam_size: 50
  decoding:
    pop_limit: 1000
    beam_size: 200
  _target_: punct_lightning.statistical.pbsmt.PhraseBased
  distortion_limit: 6
strategy:
  name: punctuate
  input: stripped
  stages:
  - system: model
    reads: source.stripped
    produces: source.listed
    files:
    - punctuated
trainer:
  accelerator: auto
  precision: 32
  max_epochs: null
seed: 1
split: test
output_dir: language_model
runs_dir: outputs/runs
store_dir: store
from_run: null
corpus_size: tiny
evaluation:
  samples: 10
