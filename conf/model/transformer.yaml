# A Hugging Face encoder, fine-tuned for marks and case. Needs the `pretrained` extra.
defaults: [_stream_tagger, _self_]
_target_: punct_lightning.neural.transformer.Transformer
name: FacebookAI/xlm-roberta-base   # or a folder; FacebookAI/roberta-base for English
revision: null
frozen_layers: 0      # train neither the embeddings nor this many layers above them; null trains all
dropout: 0.1
case_weight: 0.2
training:
  learning_rate: 0.00005
  weight_decay: 0.01
  epochs: ${sized:5,2,1}
  batch_size: ${sized:512,1024,2048}
