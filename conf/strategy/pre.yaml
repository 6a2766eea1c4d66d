# Punctuate the source, then translate.
defaults: [baseline@bounds.lower, upper@bounds.upper, _self_]
name: pre
input: stripped
stages:
  - {system: model, reads: source.stripped, produces: source.listed, files: [punctuated]}
  - {system: translator, reads: source.original, produces: target.original, files: [translated]}
