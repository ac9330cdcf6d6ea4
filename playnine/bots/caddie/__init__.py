"""Hints, the review of a hole, and its luck and skill. All are pro's opinion, from the public view alone."""

from .advice import Advice, Reason
from .analysis import Analysis, Cause, LuckAndSkill, Swing, analyse, summed_up, swings
from .hints import advise
from .regrets import Chances, Regret, Review, costliest, review

__all__ = [
    "Advice",
    "Analysis",
    "Cause",
    "Chances",
    "LuckAndSkill",
    "Reason",
    "Regret",
    "Review",
    "Swing",
    "advise",
    "analyse",
    "costliest",
    "review",
    "summed_up",
    "swings",
]
