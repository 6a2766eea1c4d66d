"""Train punctuators, put them before, inside or after a translator, and test which is best."""

__version__ = "0.1.0"
