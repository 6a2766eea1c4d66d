defaults:
  - data: sample
  - model: bilstm_seq
  - translator: pbsmt
  - strategy: pre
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
