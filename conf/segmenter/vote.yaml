# Any punctuator, run on a window that slides one word at a time (Cho et al. 2012).
_target_: punct_lightning.segmentation.voting.Voting
training_words: [10, 30]   # the shortest and the longest piece of the re-cut training text
window: 10                 # in words, and so the number of votes on each gap
threshold: null            # the votes that a mark needs; null: those with the best F1 of sentence ends on dev
thresholds:                # for single marks; null: as above
  period: null
  question: null
  exclamation: null
  comma: null
priority: [period, question, exclamation, comma]  # among marks with equally many votes
max_words: null            # cut longer segments where most windows voted for a boundary; null: never
cut_at_commas: false
