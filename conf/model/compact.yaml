# A small BiLSTM for marks and case: the kind that ships with the package.
defaults: [_stream_tagger, _self_]
_target_: punct_lightning.neural.compact.Compact
embedding_size: ${sized:64,128,128}
hidden_size: ${sized:128,256,320}   # of both directions together
layers: 2
dropout: ${sized:0.3,0.2,0.1}
word_dropout: ${sized:0.2,0.1,0.05}
rare_count: 0                       # a word seen this often is also read as unknown half of the time
vocabulary_size: 38000
spellings: 7000                     # prefixes and suffixes that get an embedding
min_count: 2
word_vectors: null                  # a Hugging Face encoder whose word embeddings it learns from
training:
  optimizer: muon
  learning_rate: ${sized:0.008,0.006,0.005}
  weight_decay: ${sized:0.1,0.1,0.05}
  epochs: ${sized:20,6,2}
  batch_size: ${sized:512,2048,4096}
