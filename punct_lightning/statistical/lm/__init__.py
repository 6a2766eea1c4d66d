"""Back-off n-gram language models: estimation, queries and the ARPA format."""
