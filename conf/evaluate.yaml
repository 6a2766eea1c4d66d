# Outputs to score: files with one segment a line, or run folders. The rest are tested against the first.
hyp: []

# Reference files. Run folders bring their own.
ref: []

# Language of the text, such as en, nl or de. Run folders bring their own.
lang:

# Marks to score, such as marks=.,? If unset: those of the run folders, or else . , ? ! : ; ( ) / -
marks:

# Output of a run folder: punctuated or translated. If unset: its last, or its last in the language lang.
output:

metrics: [punctuation, bleu, chrf, ter, meteor]

# table, json, csv or latex.
format: table

# Resamples of the paired bootstrap, and their seed.
samples: 1000
seed: 0
