defaults: [_recipe, _self_]
embedding_size: ${sized:64,128,256}
hidden_size: ${sized:128,256,512}   # of both directions together
layers: 2
dropout: ${sized:0.4,0.4,0.1}
word_dropout: ${sized:0.2,0.1,0.02}
vocabulary_size: 50000
min_count: 2
spelling_features: true             # add embeddings of each word's prefixes, suffixes and shape
training:
  learning_rate: ${sized:0.008,0.006,0.001}
  weight_decay: ${sized:0.1,0.1,0.01}
  epochs: ${sized:20,12,5}
  batch_size: ${sized:300,1000,4000}
