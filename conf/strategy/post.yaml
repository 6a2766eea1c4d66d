# Translate without punctuation, then punctuate the target.
defaults: [baseline@bounds.lower, upper@bounds.upper, _self_]
name: post
input: stripped
stages:
  - {system: translator, reads: source.stripped, produces: target.stripped, files: []}
  - {system: model, reads: target.stripped, produces: target.listed, files: [punctuated, translated]}
