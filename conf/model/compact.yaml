# A small BiLSTM for marks and case: the kind that ships with the package.
defaults: [_stream_tagger, _self_]
_target_: punct_lightning.neural.compact.Compact
embedding_size: ${sized:64,128,128}
hidden_size: ${sized:128,256,384}   # of both directions together
layers: 2
dropout: ${sized:0.3,0.2,0.05}
word_dropout: ${sized:0.2,0.1,0.03}
vocabulary_size: 40000
spellings: 8000                     # prefixes and suffixes that get an embedding
min_count: 2
training:
  learning_rate: ${sized:0.008,0.005,0.004}
  weight_decay: ${sized:0.1,0.1,0.03}
  epochs: ${sized:20,8,2}
  batch_size: ${sized:512,2048,4096}
