"""waitress's server, made to let a newcomer in when it has all the connections it can take."""

from collections import Counter
from typing import Any

from waitress.server import TcpWSGIServer

from playnine.servers.bodies import Channel

# Windows cannot wait on more than 512 sockets.
CONNECTIONS = 500


class Server(TcpWSGIServer):
    """The stock server waits for a connection to close, and browsers leave theirs open for minutes."""

    active_channels: Any
    channel_class = Channel

    def readable(self) -> bool:
        return super().readable() and not (self._is_full() and not self._idle())

    def handle_accept(self) -> None:
        if self._is_full() and (idle := self._idle()):
            # From whoever has the most, so that one device's hoard costs nobody else anything.
            held = Counter(channel.addr[0] for channel in idle)
            min(idle, key=lambda channel: (-held[channel.addr[0]], channel.last_activity)).handle_close()
        else:
            super().handle_accept()

    def _is_full(self) -> bool:
        return len(self.active_channels) >= CONNECTIONS

    def _idle(self) -> list[Any]:
        return [channel for channel in self.active_channels.values() if not channel.requests]
