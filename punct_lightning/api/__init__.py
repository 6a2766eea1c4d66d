"""Using saved systems from Python."""
