# A tagger's probabilities, pooled over long overlapping windows.
_target_: punct_lightning.segmentation.pooled.Pooled
training_words: [32, 128]  # the shortest and the longest piece of the re-cut training text
window: null               # in words; null: as many as the tagger reads well
overlap: 0.5               # the share of a window that the next one reads again
thresholds:                # probabilities; null: tuned on dev
  boundary: null           # for . ? ! together
  inner: null              # for the other marks together, where no sentence ends
use_pauses: true           # weigh in the silence after each word, if both the dev set and the input have it
max_words: 50              # cut longer segments at their likeliest boundaries; null: never
cut_at_commas: false
