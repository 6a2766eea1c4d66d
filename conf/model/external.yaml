# Another tool's punctuation of the text, one line for each line.
_target_: punct_lightning.system.external.External
file: ???
