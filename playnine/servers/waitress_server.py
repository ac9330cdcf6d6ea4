"""waitress, made to let a newcomer in when it is full, and to leave a large body for us to refuse."""

from collections import Counter
from typing import Any

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser
from waitress.server import TcpWSGIServer

# Windows cannot wait on more than 512 sockets.
CONNECTIONS = 500
# More than the app takes, so it refuses whatever is cut off here.
MOST_KEPT = 64 * 2**20


class _Parser(HTTPRequestParser):
    def parse_header(self, header_plus: bytes) -> None:
        super().parse_header(header_plus)
        if self.body_rcv is not None:
            # The rest is still read, or a browser would show a broken connection in place of the answer.
            self.body_rcv.buf = buffer = _Buffer(self.adj.inbuf_overflow)
            if self.content_length > MOST_KEPT:
                buffer.room = 0


class Channel(HTTPChannel):
    parser_class = _Parser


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


class _Buffer(OverflowableBuffer):
    room = MOST_KEPT

    def append(self, s: bytes) -> None:
        if self.room > 0:
            self.room -= len(s)
            super().append(s)
