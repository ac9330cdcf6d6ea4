"""Where alerts may be sent. An endpoint is an address that a stranger chose."""

import re
from collections.abc import Collection

LONGEST = 2048
# Narrower than any URL parser, so that no two of them can disagree on the host.
_ENDPOINT = re.compile(r"(https?://(?:[a-z0-9.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)(/[!-~]*)", re.A | re.I)
_BROWSERS_OWN = re.compile(
    r"https://(fcm\.googleapis\.com|jmt17\.google\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]{1,63}\.){1,4}(push\.apple\.com|notify\.windows\.com))"
)


def split(endpoint: str) -> tuple[str, str] | None:
    """Its origin, as `PLAYNINE_PUSH_HOSTS` would have it, and the rest. None if it is no plain address."""
    if len(endpoint) > LONGEST or not (found := _ENDPOINT.fullmatch(endpoint)):
        return None
    origin = found[1].lower()
    return origin.removesuffix(":443" if origin.startswith("https") else ":80"), found[2]


def is_allowed(origin: str, push_hosts: Collection[str]) -> bool:
    return origin in push_hosts or _BROWSERS_OWN.fullmatch(origin) is not None
