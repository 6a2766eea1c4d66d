"""Transcripts, their marks and case, and the files that hold them."""
