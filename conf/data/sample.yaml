# A model-written demo in nl, de and en. Too small for a result worth quoting.
defaults: [_common, _self_]
_target_: punct_lightning.data.sources.Sample
