# Punctuate and cut the recogniser's words anew, then translate.
defaults: [asr@bounds.lower, oracle1@bounds.upper, _self_]
name: segment
stream: {words: asr, cuts: asr}
input: listed  # all marks; stops: only . ? !; stripped: boundaries only
stages:
  - {system: model, reads: source.stripped, produces: source.listed, files: [punctuated], segments: true}
  - {system: translator, reads: "source.${...input}", produces: target.original, files: [translated]}
