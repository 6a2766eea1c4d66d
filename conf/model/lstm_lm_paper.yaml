defaults: [lstm_lm, _lstm_paper, _self_]
tied_embeddings: false
decoding:
  beam_size: null
