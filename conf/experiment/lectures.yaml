# @package _global_
# The study of Cho et al. (2012), and our segmenters beside theirs. `punct-lightning lectures` runs all of it.
defaults:
  - override /data: lectures
  - override /model: compact
  - override /strategy: segment

data:
  source: de
  target: en
  marks: ".,?!"
  split_compounds: true
asr:
  wer: 0.2079  # the paper's, for data that brings no ASR output

# Lists such as [a=b] are overrides for some of the study's runs.
study:
  voter: [segmenter=vote, model=pbsmt, model.lm_order=4]
  thresholds: [1, 2, 3, 4, 5, 6, 7, 8, 9]
  swept_inputs: [stripped, stops, listed]
  votes:
    threshold_6: [segmenter.threshold=6]
    period_1_comma_6: [segmenter.threshold=6, segmenter.thresholds.period=1]
    cut_at_commas: [segmenter.threshold=8, segmenter.cut_at_commas=true]
    tuned: []
  tagger: [asr.noisy_copies=1]
  taggers:
    tuned: []
    at_most_25_words: [segmenter.max_words=25]
