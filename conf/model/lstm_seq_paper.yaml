# The paper's "fw" labeler.
defaults: [bilstm_seq_paper, _self_]
bidirectional: false
