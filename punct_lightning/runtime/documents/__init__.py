"""File formats that hold words among other things, all of which must come back unchanged."""
