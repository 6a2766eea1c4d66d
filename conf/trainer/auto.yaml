accelerator: auto    # a CUDA GPU if there is one
precision: auto      # bf16-mixed where the hardware is fast at it, else 32-true
max_epochs: null     # caps every system's own training.epochs
checkpoint_minutes: 10  # between checkpoints within an epoch; there is also one after each
