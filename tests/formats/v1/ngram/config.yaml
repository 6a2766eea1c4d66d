data:
  source: nl
  target: en
  marks: .,?!:;()/-
  max_words: null
  _target_: punct_lightning.data.sources.Files
  dir: corpus
model:
  _target_: punct_lightning.statistical.ngram.Ngram
  order: 4
  vocabulary_size: null
  arpa: null
  decoding:
    search: viterbi
    sees_end: true
    fillings: 20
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
output_dir: ngram
runs_dir: outputs/runs
store_dir: store
from_run: null
corpus_size: tiny
evaluation:
  samples: 10
