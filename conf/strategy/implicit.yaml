# The translator learns to punctuate as it translates.
name: implicit
input: stripped
stages:
  - {system: translator, reads: source.stripped, produces: target.original, files: [translated]}
