"""Sentences that are chosen now and put into a language later. See CONTRIBUTING.md."""

from .messages import (
    Dated,
    Joined,
    Listed,
    Message,
    Name,
    Ordinal,
    Percent,
    Rounded,
    Styled,
    Verbatim,
    Words,
    _,
    ngettext,
    npgettext,
    pgettext,
)

__all__ = [
    "Dated",
    "Joined",
    "Listed",
    "Message",
    "Name",
    "Ordinal",
    "Percent",
    "Rounded",
    "Styled",
    "Verbatim",
    "Words",
    "_",
    "ngettext",
    "npgettext",
    "pgettext",
]
