"""Running a strategy, and the folder that records the run."""
