# The lower bound for speech: the recogniser's words in the recogniser's segments.
name: asr
stream: {words: asr, cuts: asr}
input: stripped
stages:
  - {system: translator, reads: "source.${...input}", produces: target.original, files: [translated]}
