# The upper bound: the translator gets the author's own punctuation.
name: upper
input: original
stages:
  - {system: translator, reads: source.original, produces: target.original, files: [translated]}
