# What the phrase-based and the hierarchical system share. These are a punctuator's values.
punctuates: true          # align by the stripping itself, keep words whole, and never change one
max_words: null           # cleaning: take no rules from pairs with a longer side
max_source_length: 7      # of a rule, in words and gaps
max_target_length: 10
sample_size: 300          # occurrences of a source phrase that its rules are counted from
max_translations: 20      # rules kept for a source phrase
lm_order: 5
lm_texts: []              # more running text in the target language, for the language model
tuning:
  objective: f1           # or bleu
  lines: 574              # from the start of the dev set; the paper's has this many
  iterations: 7
  nbest: 100
  restarts: 2
  pop_limit: 50
  beam_size: 20
decoding:
  pop_limit: 100          # hypotheses scored for each stack or chart cell
  beam_size: 50           # those kept after recombination
