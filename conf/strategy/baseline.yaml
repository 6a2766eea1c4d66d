# The lower bound: a translator of punctuated text gets none.
name: baseline
input: stripped
stages:
  - {system: translator, reads: source.original, produces: target.original, files: [translated]}
