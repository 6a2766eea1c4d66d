defaults: [ngram_paper_fw, _self_]
decoding:
  search: fw+bw
  sees_end: true          # the end of the line is one of the tokens after a gap
