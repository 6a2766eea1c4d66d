"""The n-gram, phrase-based and hierarchical systems, on NumPy and Numba."""
