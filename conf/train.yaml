defaults:
  - data: sample
  - model: bilstm_seq
  - translator: pbsmt
  - strategy: pre
  - trainer: auto
  - _self_
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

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

hydra:
  run:
    dir: .
  sweep:
    dir: outputs/sweeps/${now:%Y-%m-%d_%H-%M-%S}
  output_subdir: null
  job:
    chdir: false
  help:
    app_name: punct-lightning train
    header: Train punctuators and translators, run a strategy, and score it.
