# The paper's "NMT Adam".
defaults: [seq2seq_paper_sgd, _self_]
training:
  optimizer: adam
  learning_rate: ${oc.select:paper.nmt_adam_rate,0.0002}
