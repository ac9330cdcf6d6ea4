"""What an error from Redis means for a room."""

import re

from redis.exceptions import OutOfMemoryError, ReadOnlyError, RedisClusterException, RedisError

from playnine.store.base import DiskFull, OutOfMemory, QuotaSpent, ReadOnlyStore, StoreDown

FAILURES = (RedisError, RedisClusterException, OSError)


def is_from_a_replica(error: Exception) -> bool:
    """Such a command was refused whole, so it is safe to send again."""
    # Before Redis 7, an error inside a script is quoted within another.
    return isinstance(error, ReadOnlyError) or "-READONLY " in str(error)


def is_one_connection_too_many(error: Exception) -> bool:
    return bool(re.search("max number of clients|max concurrent connections", str(error)))


def explained(error: Exception) -> StoreDown:
    said = str(error)
    kind = StoreDown
    if isinstance(error, OutOfMemoryError) or "-OOM " in said or "capacity quota" in said:
        kind = OutOfMemory
    elif re.search("max [a-z ]*(request|bandwidth)s? limit", said):
        kind = QuotaSpent
    elif "MISCONF" in said and "No space left" in said:
        kind = DiskFull
    elif is_from_a_replica(error) or re.search("MISCONF|NOREPLICAS|no permissions|can't run this", said):
        kind = ReadOnlyStore
    return kind(f"Redis: {said}")
