source: nl
target: en           # null for punctuation alone
marks: ".,?!:;()/-"  # predicted and scored; other signs are stripped and never put back
max_words: null      # cleaning: drop training pairs with a longer side (the paper's "clean" is 80)
