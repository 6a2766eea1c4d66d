"""The two decoders, and the forest of derivations that both build."""
