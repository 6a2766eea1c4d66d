# A modified Kneser-Ney model of punctuated text.
_target_: punct_lightning.statistical.ngram.Ngram
order: 4
vocabulary_size: null     # the most frequent words to keep; null keeps all
arpa: null                # a model to import in place of estimating one
decoding:
  search: viterbi         # exact, over all gaps; or the paper's fw or fw+bw
  sees_end: true          # know where the line ends, as every other system does
  fillings: 20            # how many of the most frequent runs of marks, such as `,` or `) .`, a gap may get
