"""From a parallel text to the translation rules that one input line needs."""
