"""Meteor's settings for each language."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Parameters:
    alpha: float
    """The weight of recall against precision."""
    beta: float
    """The exponent of fragmentation."""
    gamma: float
    """The largest fragmentation penalty."""
    delta: float
    """The weight of content words against function words."""
    stem_weight: float
    synonym_weight: float = 0.0


# Meteor Universal has no stemmer, so stems get the weight that it gives to paraphrases.
UNIVERSAL = Parameters(alpha=0.70, beta=1.40, gamma=0.30, delta=0.70, stem_weight=0.6)
# Meteor's defaults: tuned on human rankings for English and German, language-independent for Dutch.
BY_LANGUAGE = {
    "en": Parameters(alpha=0.85, beta=0.20, gamma=0.60, delta=0.75, stem_weight=0.6, synonym_weight=0.8),
    "de": Parameters(alpha=0.95, beta=1.00, gamma=0.55, delta=0.55, stem_weight=0.8),
    "nl": Parameters(alpha=0.75, beta=1.40, gamma=0.70, delta=0.50, stem_weight=0.5),
}
