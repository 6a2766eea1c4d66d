# How Hydra runs a job or a sweep.
defaults:
  - _self_
  - override hydra/job_logging: none
  - override hydra/hydra_logging: none
  - override hydra/sweeper: grid

objective: null      # the dev score that a job returns to a sweeper; null: BLEU, or without a translator F1

hydra:
  run:
    dir: .
  sweep:
    dir: ""          # output_dir, or else a folder under runs_dir that is named after the command
    subdir: .
  output_subdir: null
  job:
    chdir: false
  callbacks:
    sweeps:
      _target_: punct_lightning.cli.sweep_hooks.SweepHooks
  help:
    app_name: punct-lightning train
    header: Train punctuators and translators, run a strategy, and score it.
