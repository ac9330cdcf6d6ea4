"""A Redis address, which may name several nodes of a cluster: redis://:PASSWORD@ONE:6379,TWO:6379."""

import re

_PARTS = re.compile(r"(rediss?://(?:[^/?#]*@)?)([^/?#]*)(.*)", re.DOTALL)


def seed_urls(url: str) -> list[str]:
    """An ordinary address for each node that is named."""
    parts = _PARTS.fullmatch(url)
    return [parts[1] + node + parts[3] for node in parts[2].split(",")] if parts else [url]
