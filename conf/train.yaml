defaults:
  - data: sample
  - model: bilstm_seq
  - translator: pbsmt
  - strategy: pre
  - segmenter: pooled
  - asr/statistics: earnings21
  - trainer: auto
  - optional logger: csv
  - _jobs
  - _self_
  - experiment: null

seed: 1
split: test          # the set that is scored; choose settings with split=dev
output_dir: null     # by default a folder under runs_dir, named after what determines the run
runs_dir: outputs/runs
store_dir: outputs/store
from_run: null       # a finished run, whose systems are applied to the data without any training

# A setting written ${sized:a,b,c} is a for a tiny corpus (under 100,000 training words), b for a small one
# (under 5 million) and c for a large one. Name a size to overrule the count.
corpus_size: auto

evaluation:
  samples: 1000      # of the paired bootstrap
  fold_marks: false  # score every gap as one of , . ? like the IWSLT benchmark

# For the strategies that take the test set as speech.
asr:
  pause: 0.3              # seconds of silence that end a segment of a CTM file
  cuts_are_pauses: false  # let the segmenter see where ASR text without times was cut; wrong if a person cut it
  wer: 0.2                # of simulated ASR, which stands in where a set brings none
  seed: 0                 # of the simulation; apart from the run's, so that all runs get the same input
  noisy_copies: 0         # copies of a segmenter's training text that are added, with such word errors
