"""Command-line entry points."""

import atexit
import gc

# Python's last search for cycles goes through every imported object, which is a fifth of a short command.
atexit.register(gc.freeze)
