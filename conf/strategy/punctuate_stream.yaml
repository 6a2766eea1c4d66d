# Punctuate and cut the recogniser's words, for which one language is enough.
name: punctuate_stream
stream: {words: asr, cuts: asr}
input: listed  # all marks; stops: only . ? !; stripped: boundaries only
stages:
  - {system: model, reads: source.stripped, produces: source.listed, files: [punctuated], segments: true}
