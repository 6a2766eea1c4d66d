"""Choosing the feature weights on the dev set."""
