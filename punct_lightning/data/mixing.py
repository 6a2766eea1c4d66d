"""Mixing in-domain training text with general text."""

import re

from pydantic import NonNegativeInt, PositiveInt

from punct_lightning.settings import Settings, UserPath


class Mix(Settings):
    general_dirs: tuple[UserPath, ...] = ()
    """Folders with further training files, all of them general."""
    in_domain: re.Pattern[str] | None = None
    """Of the corpus's own documents, only those whose names hold this pattern are in-domain."""
    in_domain_copies: PositiveInt = 1
    general_copies: NonNegativeInt = 1

    def is_in_domain(self, document: str) -> bool:
        return self.in_domain is None or self.in_domain.search(document) is not None
