"""Cutting a stream of words into sentences."""
