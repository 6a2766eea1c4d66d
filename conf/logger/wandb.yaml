# Needs the `wandb` extra, and `wandb login` or WANDB_API_KEY unless it is offline.
_target_: punct_lightning.experiment.tracking.wandb_runs:WandbTracker
project: punct-lightning
entity: null
group: null          # null: the sweep's name
tags: []
mode: null           # online or offline; null: as WANDB_MODE says, or else online
dir: ${runs_dir}
examples: 20         # lines of each output to send with the reference; with 0 no text leaves the machine
