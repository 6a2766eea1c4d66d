# A bidirectional LSTM that labels each gap.
defaults: [_word_encoder, _self_]
_target_: punct_lightning.neural.labeler.Labeler
bidirectional: true
stream_piece: null        # read the text as one stream in pieces of this many words, blind to where lines end
class_weight_power: 0.0   # weigh each label by its frequency to the minus this power
choose_epoch_by: f1
decoding:
  threshold: null         # a mark needs this many times the probability of none; null: tuned on dev for F1
