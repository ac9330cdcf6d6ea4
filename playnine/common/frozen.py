"""The base of values that are used as keys of a cache."""

from typing import dataclass_transform

import msgspec


@dataclass_transform(frozen_default=True)
class Frozen(msgspec.Struct, frozen=True, cache_hash=True, gc=False):
    """Like a frozen dataclass, but much quicker to define, make, compare and hash. Fields hold no lists.

    Caches keep a great many, so the garbage collector is spared them. None may be part of a cycle.
    """
