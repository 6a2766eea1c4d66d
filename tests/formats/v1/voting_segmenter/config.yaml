data:
  source: nl
  target: null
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
  name: punctuate_stream
  stream:
    words: asr
    cuts: asr
  input: listed
  stages:
  - system: model
    reads: source.stripped
    produces: source.listed
    files:
    - punctuated
    segments: true
segmenter:
  _target_: punct_lightning.segmentation.voting.Voting
  training_words:
  - 10
  - 30
  window: 10
  threshold: null
  thresholds:
    period: null
    question: null
    exclamation: null
    comma: null
  priority:
  - period
  - question
  - exclamation
  - comma
  max_words: null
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
  accelerator: cpu
  precision: 32
  max_epochs: null
  checkpoint_minutes: 10
logger:
  _target_: punct_lightning.experiment.tracking.csv_files:CsvTracker
objective: null
seed: 1
split: test
output_dir: voting_segmenter
runs_dir: outputs/runs
store_dir: store
from_run: null
corpus_size: tiny
evaluation:
  samples: 40
  fold_marks: false
choices:
  strategy: punctuate_stream
  model: ngram
  segmenter: vote
  data: files
  trainer: cpu
