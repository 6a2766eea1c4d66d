# How Hydra runs a job or a sweep.
defaults:
  - _self_
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none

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
