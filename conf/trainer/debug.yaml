# A few batches in full precision, to see that everything runs.
defaults: [cpu, _self_]
precision: 32-true
max_epochs: 1
limit_train_batches: 3
limit_val_batches: 2
