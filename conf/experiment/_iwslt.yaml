# @package _global_
# The IWSLT2011 punctuation benchmark. data.train may also be the benchmark's own train2012.tsv.
defaults: [_talks, _self_]
data: {source: en, train: [train.en.gz], dev: dev2012.tsv, test: test2011.tsv}
