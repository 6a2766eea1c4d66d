# @package _global_
# A tagger of . , ? and case for unbroken speech. Set data.dir to the folder with the files.
defaults:
  - override /data: texts
  - override /model: compact
  - override /strategy: punctuate
data:
  dir: ???
  marks: ".,?!:;-…"
model:
  fold_marks: true
