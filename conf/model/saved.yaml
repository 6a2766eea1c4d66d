# A punctuator that is trained already, such as a folder under a run's systems/.
_target_: punct_lightning.experiment.planning.SavedModel
dir: ???
