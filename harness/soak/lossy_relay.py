"""Stands between a server and Redis, and now and then swallows the reply to a write that committed."""

import random
import socket
import threading
from contextlib import suppress

from harness.relay import Listener, hang_up
from harness.soak.tally import Tally
from playnine.store.redis import SAVE, SAVE_OVER

LOSS_RATE = 0.02
COMMITTED = b":1\r\n"


class LossyRelay:
    def __init__(self, redis_port: int, rng: random.Random, tally: Tally) -> None:
        self._redis_port, self._rng, self._tally = redis_port, rng, tally
        self._listener = Listener(self._relay)
        self.url = self._listener.url

    def close(self) -> None:
        self._listener.close()

    def _relay(self, app: socket.socket) -> None:
        saving = threading.Event()
        with app, suppress(OSError), socket.create_connection(("127.0.0.1", self._redis_port)) as redis:
            threading.Thread(target=self._pass_commands, args=(app, redis, saving), daemon=True).start()
            while reply := redis.recv(65536):
                if saving.is_set() and reply == COMMITTED and self._rng.random() < LOSS_RATE:
                    self._tally.add("Redis replies lost after a commit")
                    break
                saving.clear()
                app.sendall(reply)
            hang_up(app)

    def _pass_commands(self, app: socket.socket, redis: socket.socket, saving: threading.Event) -> None:
        with suppress(OSError):
            while command := app.recv(65536):
                if any(script.sha.encode() in command for script in (SAVE, SAVE_OVER)):
                    saving.set()
                redis.sendall(command)
        hang_up(redis)
