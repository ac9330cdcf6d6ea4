"""Rooms in Redis, or in a Redis Cluster."""

from playnine.store.redis.store import PRESENCE, ROOM, SAVE, SAVE_OVER, RedisStore

from .listener import CHANNEL

__all__ = ["CHANNEL", "PRESENCE", "ROOM", "SAVE", "SAVE_OVER", "RedisStore"]
