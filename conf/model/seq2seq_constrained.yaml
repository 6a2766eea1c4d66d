# An encoder-decoder that can only copy the next word or insert a mark.
defaults: [_word_encoder, _self_]
_target_: punct_lightning.neural.constrained.ConstrainedDecoder
decoder_size: 64
decoding:
  beam_size: 5
