"""Memory pressure on a Redis whose policy is `volatile-lru`."""

from harness.servers import RedisServer, wait_until


def evict_all_but_rooms(server: RedisServer) -> int:
    """Redis drops every key that it may. Rooms are spared, so that their games can be checked to the end."""
    with server.client() as redis:
        before = redis.info("stats")["evicted_keys"]
        # Full but not yet evicting, so that no write gives a spared room a lifetime again.
        redis.config_set("maxmemory", 1)
        rooms = {key: redis.pttl(key) for key in redis.keys("playnine:room:*")}
        for key in rooms:
            redis.persist(key)
        redis.config_set("maxmemory-policy", "volatile-lru")
        wait_until(lambda: not redis.info("keyspace").get("db0", {}).get("expires"), "the eviction")
        redis.config_set("maxmemory-policy", "noeviction", "maxmemory", 0)
        for key, milliseconds in rooms.items():
            redis.pexpire(key, milliseconds)
        return int(redis.info("stats")["evicted_keys"] - before)
