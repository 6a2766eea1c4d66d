# Hierarchical translation from stripped to punctuated text.
defaults: [_log_linear, _self_]
_target_: punct_lightning.statistical.hiero.Hiero
max_source_length: 5
max_span: 10              # source words that a rule may cover; the glue rule has no limit
