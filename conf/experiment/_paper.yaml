# @package _global_
# What the tables of Vandeghinste et al. (2018) share: their rows of punctuators.
hydra:
  mode: MULTIRUN
  sweeper:
    params:
      model: >-
        ngram_paper_fw, ngram_paper_fw_full, ngram_paper_fw_bw, ngram_paper_fw_bw_full,
        lstm_lm_paper, lstm_seq_paper, lstm_seq_paper_opt, bilstm_seq_paper, bilstm_seq_paper_opt,
        pbsmt, pbsmt_clean, hiero, seq2seq_paper_sgd, seq2seq_paper_adam
