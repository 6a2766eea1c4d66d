# One language, mixed from files. A file holds one sentence a line or, if it is a .tsv, IWSLT word labels.
defaults: [_common, _self_]
_target_: punct_lightning.data.texts.Texts
source: ???
target: null
dir: .                # what the paths below start from
train: ???            # a list of paths, or of {file, repeat, shuffle}; repeat=0.5 takes half of a file
dev: null
test: null
held_out_lines: 1000  # for a dev or test set that is null, taken from the end of each training file
