"""METEOR as Meteor 1.5 computes it (Denkowski and Lavie 2014), without its paraphrase tables."""

from punct_lightning.evaluation.meteor.scorer import Meteor

__all__ = ["Meteor"]
