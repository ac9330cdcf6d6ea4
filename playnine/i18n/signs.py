"""Right to left, a browser would draw −5 as 5−. An invisible mark before the sign keeps it on the left."""

import re

_MARK = "\N{LEFT-TO-RIGHT MARK}"
# What a player typed, tags, and attributes drawn apart from their tag are matched only to be passed over.
_MARKUP = r'<bdi\b.*?</bdi>|<[^>]*>|="[^"]*"'
_SIGN = re.compile(rf"{_MARKUP}|(?<![0-9A-Za-z{_MARK}])([-+−±×])(?=(?:<[^/>][^>]*>)*\d)")


def with_signs_in_front(html: str) -> str:
    return _SIGN.sub(lambda found: _MARK + found[1] if found[1] else found[0], html)
