# Monotone phrase-based translation from stripped to punctuated text.
defaults: [_log_linear, _self_]
_target_: punct_lightning.statistical.pbsmt.PhraseBased
distortion_limit: 0
