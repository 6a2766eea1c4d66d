# The manual transcript, cut where the recogniser cut.
name: oracle2
stream: {words: transcript, cuts: asr}
input: listed  # all marks; stops: only . ? !; stripped: boundaries only
stages:
  - {system: translator, reads: "source.${...input}", produces: target.original, files: [translated]}
