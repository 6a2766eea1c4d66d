# An LSTM encoder-decoder with Luong attention and input feeding.
defaults: [_recipe, _self_]
_target_: punct_lightning.neural.seq2seq.Seq2Seq
hidden_size: ${sized:128,256,512}
encoder_layers: ${sized:1,1,2}
decoder_layers: ${sized:1,1,2}
bidirectional: true
lexical_shortcut: true    # add each source embedding to the encoder's output
alignment_model: true     # bias attention by where it just was, and by where it has been
dropout: ${sized:0.3,0.2,0.1}
embedding_dropout: ${sized:0.3,0.15,0.1}
label_smoothing: 0.1
subwords: true            # joint byte-pair units and tied embeddings; false: whole Moses tokens
vocabulary_size: ${sized:1000,4000,16000}
max_length: 120           # longer pairs, in units, are left out of training
training:
  learning_rate: ${sized:0.006,0.004,0.001}
  weight_decay: ${sized:0.1,0.1,0.01}
  epochs: ${sized:25,20,10}
  batch_size: ${sized:600,2000,4000}
decoding:
  beam_size: 5
  length_penalty: 1.0     # divide the log-probability by the length to this power
