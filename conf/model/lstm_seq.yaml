# The labeler without a look at the words ahead. It is told which word is a line's last.
defaults: [bilstm_seq, _self_]
bidirectional: false
