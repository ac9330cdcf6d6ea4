"""waitress reads a whole body before the app sees it, and would refuse a large one in its own words."""

from waitress.buffers import OverflowableBuffer
from waitress.channel import HTTPChannel
from waitress.parser import HTTPRequestParser

# More than the app takes, so it refuses whatever is cut off here.
MOST_KEPT = 64 * 2**20


class _Buffer(OverflowableBuffer):
    room = MOST_KEPT

    def append(self, s: bytes) -> None:
        if self.room > 0:
            self.room -= len(s)
            super().append(s)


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
