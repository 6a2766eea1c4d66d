# Every combination of the listed values, but those that differ only in a system that the strategy does not use.
_target_: hydra_plugins.punct_lightning_grid.GridSweeper
max_batch_size: null   # jobs handed to the launcher at once
params: null
