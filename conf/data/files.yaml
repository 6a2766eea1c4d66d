# {train,dev,test}.{language} in one folder, plain or .gz.
defaults: [_common, _self_]
_target_: punct_lightning.data.sources.Files
dir: ???
source: ???
target: null
