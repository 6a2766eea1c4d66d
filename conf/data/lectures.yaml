# An unpacked IWSLT (WIT3) release: train.tags.de-en.de, IWSLT17.TED.dev2010.de-en.de.xml and so on.
defaults: [_common, _self_]
_target_: punct_lightning.data.lectures.Lectures
dir: ???
source: de
target: en
dev: dev2010   # a set as the file names spell it, such as TEDX.dev2012, or a list of sets
test: tst2010
