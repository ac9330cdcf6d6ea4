"""Connections to one Redis server, which may allow fewer than its clients would like."""

import random
import time
from typing import Any

from redis import ConnectionPool
from redis.exceptions import AuthenticationError, ResponseError
from redis.exceptions import ConnectionError as RedisConnectionError

from playnine.store.redis.failures import is_one_connection_too_many

# In seconds.
WAIT_FOR_A_CONNECTION = 2.0
# One that has been spare for this long is closed, so that other processes may have its place.
SPARE_FOR = 5.0


class Pool(ConnectionPool):
    """When a new connection is refused, it waits for one that is open. Nothing has been sent by then."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self._released_at: dict[object, float] = {}

    def get_connection(self, *arguments: Any, **options: Any) -> Any:
        give_up_at, pause = time.monotonic() + WAIT_FOR_A_CONNECTION, 0.005
        while True:
            try:
                return super().get_connection(*arguments, **options)
            except (RedisConnectionError, ResponseError) as error:
                if not self._is_for_want_of_room(error) or time.monotonic() > give_up_at:
                    raise
            time.sleep(random.uniform(pause / 2, pause))
            pause = min(2 * pause, 0.1)

    def make_connection(self) -> Any:
        connection = super().make_connection()
        if not self.connection_kwargs.get("password"):
            connection.register_connect_callback(self._greet)
        return connection

    def release(self, connection: Any) -> None:
        super().release(connection)
        now = self._released_at[connection] = time.monotonic()
        with self._lock:
            # The last is the next to be used, so the closed ones go first.
            spare: list[Any] = self._available_connections
            for each in spare[:-1]:
                if each.is_connected and now - self._released_at.get(each, now) > SPARE_FOR:
                    each.disconnect()
            spare.sort(key=lambda each: each.is_connected)

    def _greet(self, connection: Any) -> None:
        """Redis accepts a connection before refusing it. With no AUTH to send, only a reply tells which."""
        try:
            connection.send_command("PING")
            connection.read_response()
        except ResponseError as error:
            if is_one_connection_too_many(error):
                connection.disconnect()
                raise

    def _is_for_want_of_room(self, error: Exception) -> bool:
        if is_one_connection_too_many(error):
            return True
        # Over TLS, Redis hangs up before it can say why.
        ours: list[Any] = [*self._available_connections, *self._in_use_connections]
        is_hung_up = not isinstance(error, AuthenticationError | ResponseError)
        return is_hung_up and "refused" not in str(error) and any(each.is_connected for each in ours)
