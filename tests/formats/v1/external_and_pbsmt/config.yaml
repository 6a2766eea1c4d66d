data:
  source: nl
  target: en
  marks: .,?!:;()/-
  max_words: null
  _target_: punct_lightning.data.sources.Files
  dir: corpus
model:
  _target_: punct_lightning.system.external.External
  file: corpus/test.nl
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
  bounds:
    lower:
      name: baseline
      input: stripped
      stages:
      - system: translator
        reads: source.original
        produces: target.original
        files:
        - translated
    upper:
      name: upper
      input: original
      stages:
      - system: translator
        reads: source.original
        produces: target.original
        files:
        - translated
  name: pre
  input: stripped
  stages:
  - system: model
    reads: source.stripped
    produces: source.listed
    files:
    - punctuated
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
output_dir: external_and_pbsmt
runs_dir: outputs/runs
store_dir: store
from_run: null
corpus_size: tiny
evaluation:
  samples: 10
