"""Sending a job's curves and scores to CSV files or a dashboard."""
