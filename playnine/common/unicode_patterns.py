"""Patterns that need Unicode's properties. The library is loaded on first use, to spare a cold start."""

from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from regex import Pattern


@cache
def pattern(source: str) -> "Pattern[str]":
    import regex

    return regex.compile(source)


def characters_of(text: str) -> list[str]:
    """As a person counts them: a letter with its accents, or a whole emoji."""
    return pattern(r"\X").findall(text)
