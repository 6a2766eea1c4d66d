"""Corpora: finding, downloading and preparing them, and the vocabularies made from them."""
