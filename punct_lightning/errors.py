"""The error that is the user's to mend."""


class InputError(Exception):
    """A file or setting is unusable. The message is one line that names it and the cause."""
