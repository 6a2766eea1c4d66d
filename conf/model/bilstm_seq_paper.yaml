# The paper's "fw+bw" labeler. Add model.decoding.threshold=null for its "opt" row.
defaults: [bilstm_seq, _lstm_paper, _self_]
embedding_size: 512
layers: 1
word_dropout: 0.0
spelling_features: false
stream_piece: 35
choose_epoch_by: perplexity
decoding:
  threshold: 1.0
