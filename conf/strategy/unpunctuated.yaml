# No punctuation on either side, nor in the references.
name: unpunctuated
input: stripped
stages:
  - {system: translator, reads: source.stripped, produces: target.stripped, files: [translated]}
