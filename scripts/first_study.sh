#!/bin/sh
# Every sweep of the first study, Dutch to English, and a report for each. See docs/results.md.
# The same command again does only what is missing.
set -eu

if [ $# -lt 2 ] || { [ "$1" != full ] && [ "$1" != cpu ]; }; then
    echo "usage: $0 full|cpu FOLDER [OVERRIDE...]    (as for train, such as data=files data.dir=DIR)" >&2
    exit 2
fi
size=$([ "$1" = full ] || echo _cpu)
folder=$2
shift 2

dutch="data.source=nl data.target=en"
english="data.source=en data.target=nl"
own_punctuators=ngram,lstm_lm,bilstm_seq,compact,seq2seq_constrained
paper_labelers=lstm_seq_paper,lstm_seq_paper_opt,bilstm_seq_paper,bilstm_seq_paper_opt
status=0

# A failed job is named by its sweep and by the report, and must not keep the other sweeps from running.
sweep() {
    name=$1 experiment=$2
    shift 2
    punct-lightning train "experiment=$experiment$size" "$@" "output_dir='$folder/$name'" || status=1
}

sweep punctuation punctuation_nl $dutch "$@"
sweep punctuation punctuation_en $english "$@"
sweep punctuation punctuation_nl $dutch model=$own_punctuators "$@"
sweep punctuation punctuation_en $english model=$own_punctuators "$@"
sweep sentence_ends punctuation_nl $dutch model=$paper_labelers model.stream_piece=35,null "$@"
sweep grid translation $dutch "$@"
sweep pipelines translation $dutch split=dev,test strategy=pre,post,implicit \
    model=pbsmt,bilstm_seq,compact translator=pbsmt,hiero,seq2seq "$@"

for name in punctuation sentence_ends grid pipelines; do
    punct-lightning report "$folder/$name" || status=1
done
exit $status
