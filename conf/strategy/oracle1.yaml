# The recogniser's words, with the boundaries and marks of the manual transcript.
name: oracle1
stream: {words: asr, cuts: transcript}
input: listed  # all marks; stops: only . ? !; stripped: boundaries only
stages:
  - {system: translator, reads: "source.${...input}", produces: target.original, files: [translated]}
