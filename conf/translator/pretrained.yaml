# Any Hugging Face sequence-to-sequence model. Nothing is trained. Needs the extra `pretrained`.
_target_: punct_lightning.neural.pretrained.Pretrained
name: ???          # on the Hub, such as Helsinki-NLP/opus-mt-nl-en, or a folder
revision: null     # a branch, tag or commit on the Hub
prefix: null       # put before each input; null takes the model's own for the two languages, as T5 has
source_code: null  # for NLLB (nld_Latn), M2M-100 (nl) and mBART (nl_XX)
target_code: null
decoding:
  beam_size: null        # null is the model's own
  max_input_tokens: 250  # a longer line is translated in parts, cut at its sentence ends if it has any
  batch_tokens: 2000     # input tokens times beams
