# @package _global_
defaults:
  - _iwslt
  - override /model: transformer
  - _self_
model:
  name: FacebookAI/roberta-base
  decoding: {window: 96}
