# The manual transcript in its own lines: speech without a recogniser's faults.
name: transcript
stream: {words: transcript, cuts: transcript}
input: listed  # all marks; stops: only . ? !; stripped: boundaries only
stages:
  - {system: translator, reads: "source.${...input}", produces: target.original, files: [translated]}
