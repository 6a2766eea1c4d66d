# Taggers of marks and case that learn from windows cut at random from the training text.
defaults: [_recipe, _self_]
window: 64            # words
edge_share: 0.2       # of windows, which start or end with a line and are told so
fold_marks: false     # learn only . , ? and count : - as a comma and ! ; … as a full stop
case_weight: 0.5      # of the loss for case, beside that for marks
decoding:
  window: null        # words read at once; null: as in training
  threshold: null     # a mark needs this many times the probability of none; null: tuned on dev for F1
