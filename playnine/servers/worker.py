"""gunicorn's gevent worker, made to stop promptly."""

from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

import gevent
from gunicorn.workers.ggevent import GeventWorker


class Worker(GeventWorker):  # type: ignore[misc]
    """The stock worker waits for every open connection to close, and screens never close theirs."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._idle: dict[Any, BaseException] = {}

    def run(self) -> None:
        # Not at the top: gunicorn imports this module before gevent has patched the standard library.
        from playnine.app import do_first_upkeep
        from playnine.servers import address

        # The app may be somebody's own, with ours inside it.
        if context := getattr(self.wsgi, "extensions", {}).get("playnine"):
            if isinstance(bound := self.sockets[0].getsockname(), tuple):
                address.note(context.settings, *bound[:2])
            gevent.spawn(do_first_upkeep, self.wsgi)
        super().run()

    @contextmanager
    def timeout_ctx(self) -> Iterator[None]:
        """gunicorn waits inside this for a connection's next request."""
        with super().timeout_ctx() as timeout:
            self._idle[gevent.getcurrent()] = timeout
            try:
                yield
            finally:
                del self._idle[gevent.getcurrent()]

    def handle_exit(self, number: int, frame: FrameType | None) -> None:
        super().handle_exit(number, frame)
        gevent.spawn(self._wind_down)

    def _wind_down(self) -> None:
        from playnine.app import stop_holding_polls

        # There is none if the signal came during start-up.
        if app := getattr(self, "wsgi", None):
            stop_holding_polls(app)
        while True:
            gevent.get_hub().loop.run_callback(self._time_out_idle_connections)
            gevent.sleep(0.2)

    def _time_out_idle_connections(self) -> None:
        for connection in list(self._idle):
            if (timeout := self._idle.get(connection)) is not None:
                connection.throw(timeout)
