# The paper's "fw+bw" labeler. Its "opt" row is bilstm_seq_paper_opt.
defaults: [bilstm_seq, _lstm_paper, _self_]
embedding_size: ${oc.select:paper.width,512}
layers: 1
word_dropout: 0.0
spelling_features: false
stream_piece: 35
choose_epoch_by: perplexity
decoding:
  threshold: 1.0
