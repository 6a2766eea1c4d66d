source: nl
target: en           # null for punctuation alone
marks: ".,?!:;()/-"  # predicted and scored, as are their forms in the corpus's script; other signs are stripped
max_words: null      # cleaning: drop training pairs with a longer side (the paper's "clean" is 80)
split_compounds: false  # on the translator's source side, by frequency; for German or Dutch
mix:
  general_dirs: []      # folders with more train files, which count as general text
  in_domain: null       # a regular expression: documents of train.docs that it misses count as general too
  in_domain_copies: 1
  general_copies: 1     # 0 leaves general text out
