"""What the stand-ins for a Redis address have in common."""

import socket
import threading
from collections.abc import Callable
from contextlib import suppress


class Listener:
    """A port on loopback. Each connection to `url` is handed to `relay`, in a thread of its own."""

    def __init__(self, relay: Callable[[socket.socket], None]) -> None:
        self._relay = relay
        self._socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._socket.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def close(self) -> None:
        hang_up(self._socket)

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                threading.Thread(target=self._relay, args=(self._socket.accept()[0],), daemon=True).start()


def hang_up(connection: socket.socket) -> None:
    # Closing alone would not wake a thread that is reading from it.
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)
    connection.close()
