# Needs the `tensorboard` extra.
_target_: punct_lightning.experiment.tracking.tensorboard_events:TensorBoardTracker
dir: ${runs_dir}/tensorboard
examples: 20         # lines of each output to show beside the reference
