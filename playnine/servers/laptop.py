"""Serves the local network with waitress, which runs on every operating system."""

import errno
import logging
import signal
import socket
import sys
import threading
from contextlib import closing

from flask import Flask

from playnine.app import create_app, do_first_upkeep, stop_holding_polls
from playnine.common.terminal import Failed
from playnine.config import Settings
from playnine.servers import address
from playnine.servers.welcome import print_welcome
from playnine.store import open_store
from playnine.store.base import DamagedStore, Store, StoreDown
from playnine.store.lasting import warn_about_the_disk
from playnine.web.hooks import TERMINAL

from .process import allow_open_files
from .waitress_server import CONNECTIONS, Server

# A held poll takes a thread, and the rest must be free for moves.
THREADS = 192
HELD_POLLS = 160
# In one room. The other held polls are for its TVs and watchers.
MOST_PEOPLE = 120


def serve(settings: Settings, host: str) -> None:
    """Return when interrupted."""
    allow_open_files(4 * CONNECTIONS)
    store = open_store(settings.redis_url, settings.data_dir)
    with _listen(host, settings.port) as listener, closing(store):
        _check(store, settings)
        app = create_app(settings, store=store, hold_capacity=HELD_POLLS, most_people=MOST_PEOPLE)
        server = Server(
            app,
            _sock=listener,
            bind_socket=False,
            sockinfo=(listener.family, listener.type, listener.proto, listener.getsockname()),
            threads=THREADS,
            # Out of reach, because at its own limit waitress stops listening.
            connection_limit=2 * CONNECTIONS,
            asyncore_use_poll=True,
            # The app decides which proxies to believe.
            clear_untrusted_proxy_headers=False,
        )
        # It warns whenever a request waits at all.
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        for number in _signals_to_stop():
            signal.signal(number, lambda *_: _stop(app))
        warn_about_the_disk(settings)
        address.note(settings, listener.getsockname()[0], settings.port)
        links = [] if settings.public_url else [make(app) for make in TERMINAL]
        print_welcome(listener.getsockname()[0], settings.port, settings.public_url, sys.stdout, links)
        threading.Thread(target=do_first_upkeep, args=(app,), daemon=True).start()
        server.run()


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        # Phones are given an IPv4 address, so "all addresses" has to include those.
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except (TypeError, UnicodeError) as error:
        raise Failed("--host must be one of this machine's addresses or names.") from error
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Failed(
                f"Port {port} is taken, perhaps by another Play Nine. "
                f"Stop that, or choose another with --port {port % 65535 + 1}."
            ) from error
        raise Failed(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error


def _check(store: Store, settings: Settings) -> None:
    try:
        store.ping()
    except DamagedStore as damage:
        raise Failed(str(damage)) from damage
    except StoreDown as down:
        # A Redis may yet come up, but a folder will not become writable by itself.
        if not settings.redis_url:
            raise Failed(f"PLAYNINE_DATA_DIR cannot hold the rooms: {down}.") from down
        print(f"REDIS_URL does not answer yet, so games will wait for it. {down}", file=sys.stderr)


def _signals_to_stop() -> list[int]:
    """Closing the terminal is an orderly stop too, unless `nohup` has said otherwise."""
    hang_ups = [getattr(signal, name) for name in ("SIGHUP", "SIGBREAK") if hasattr(signal, name)]
    return [
        signal.SIGINT,
        signal.SIGTERM,
        *(each for each in hang_ups if signal.getsignal(each) != signal.SIG_IGN),
    ]


def _stop(app: Flask) -> None:
    stop_holding_polls(app)
    # waitress catches this, and lets the requests in hand finish.
    raise SystemExit
