"""Metrics and significance tests for the output of any system."""
