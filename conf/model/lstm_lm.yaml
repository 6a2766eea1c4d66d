# An LSTM language model of punctuated text.
defaults: [_recipe, _self_]
_target_: punct_lightning.neural.language_model.LanguageModel
hidden_size: ${sized:128,256,512}
dropout: ${sized:0.4,0.3,0.1}
tied_embeddings: true
vocabulary_size: 50000
min_count: 2
softmax_samples: 512
backpropagation_steps: 35
training:
  learning_rate: ${sized:0.01,0.005,0.002}
  epochs: ${sized:20,6,5}
  batch_size: ${sized:8,32,64}
  batch_unit: rows
  clip_norm: 25.0
decoding:
  beam_size: 8            # search for the likeliest punctuation of the whole line; null: the paper's "fw" rule
