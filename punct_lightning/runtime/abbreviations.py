"""Words whose dot is part of their spelling, and so says nothing about where a sentence ends.

The lists are short on purpose: they leave out what is also a common word, such as English `no`. Moses' longer
ones come with a package that takes longer to import than the tool may take to start.
"""

import unicodedata

import regex

_INITIALS = regex.compile(r"(?:(?:\p{L}\p{M}*){1,2}\.)*\p{L}\p{M}*")
_LISTED = {
    "en": "approx aug ave blvd capt cf col corp dec dept dr esp etc feb fig gen gov hon inc jan jr lt ltd "
    "messrs mr mrs ms mt nov oct pp prof rep rev sen sept sgt sr st vol vs",
    "de": "abs allg bd bspw bzgl bzw ca dr etc evtl ff fr ggf hr inkl jh max mio mrd nr prof sog st str "
    "tel usw vgl vs zzgl",
    "nl": "bijv blz bv ca dhr dr drs enz etc evt excl incl ing ir jl mevr mln mr mw nl nr prof resp st "
    "vs zgn",
    "es": "aprox av avda dr dra ee ej etc núm pág prof sr sra sres srta ud uds uu vd vs",
    "fr": "av bd cf dr env etc mgr mlle mm mme pp vs",
    "it": "avv dott ecc ing pag prof sig sigg vs",
    "pt": "av dr dra eng etc exmo pág prof sr sra srta vs",
}
_ABBREVIATIONS = {language: frozenset(words.split()) for language, words in _LISTED.items()}
_ORDINALS_HAVE_A_DOT = {"de"}
_WORDS_OF_ONE_LETTER = {"en": "i", "nl": "u", "fr": "a", "it": "è", "pt": "é"}


def owns_dot(lower: str, language: str) -> bool:
    """Whether a dot that follows this lower-case word belongs to it."""
    lower = unicodedata.normalize("NFC", lower)
    if lower.isdigit():
        return language in _ORDINALS_HAVE_A_DOT and len(lower) <= 2
    if _INITIALS.fullmatch(lower):
        return lower != _WORDS_OF_ONE_LETTER.get(language)
    return lower in _ABBREVIATIONS.get(language, ())
