training:
  optimizer: adam      # adam, muon, adagrad or sgd
  learning_rate: 0.003
  weight_decay: 0.0
  schedule: linear     # linear: warm up, hold, then fall to zero; or constant
  decay: null          # {factor, after_epoch}: multiply the rate each epoch, once dev stalls or from that epoch
  epochs: ???
  patience: null       # stop after this many epochs in a row without a better dev score
  batch_size: ???
  batch_unit: tokens   # tokens or rows; the loss is divided by the same unit
  clip_norm: 1.0
  init_range: null     # start all weights uniform in plus or minus this
