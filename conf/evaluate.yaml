# Outputs to score: files with one segment a line, or run folders. The rest are tested against the first.
# A sweep's folder gets the report.
# Files named .tsv hold a word and its label on each line, as in the IWSLT punctuation benchmark.
hyp: []

# Reference files. Run folders bring their own.
ref: []

# Language of the text, such as en, nl or de. Run folders bring their own.
lang:

# Marks to score, such as marks=.,? If unset: those of the run folders, or else . , ? ! : ; ( ) / -
# and their forms in the references' script.
# and what the reference's script writes for them.
marks:

# Count : and - as a comma, and ! ; and … as a full stop, with one mark to a gap, as IWSLT does.
fold_marks: false

# Output of a run folder: punctuated or translated. If unset: its last, or its last in the language lang.
output:

# true if the outputs have lines of their own. They are then matched with the references talk by talk.
resegment: false

# A file that names the talk of each reference line. If unset, the whole text is one talk.
ref_docs:

# The same for the outputs: one file for all, or one for each. If unset, an output has one line for each talk.
hyp_docs: []

# Any of punctuation, bleu, chrf, ter, meteor, plain_bleu, wer, boundaries and case.
# If unset: the first five, or with resegment=true all but case.
metrics:

# table, json, csv or latex. With resegment=true, text prints the output cut to the references' lines.
format: table

# Resamples of the paired bootstrap, and their seed.
samples: 1000
seed: 0
