# Punctuation alone, for which one language is enough.
name: punctuate
input: stripped
stages:
  - {system: model, reads: source.stripped, produces: source.listed, files: [punctuated]}
