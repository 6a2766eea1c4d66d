# logs/scores.csv and logs/curves.csv in the run's folder.
_target_: punct_lightning.experiment.tracking.csv_files:CsvTracker
