"""What the terminal shows when the game starts: where to find it."""

import io
import ipaddress
from collections.abc import Iterable
from typing import TextIO
from urllib.parse import urlsplit

import segno

from playnine.common.lan import Address, lan_addresses

WHITE_ON_BLACK, PLAIN = "\x1b[97;40m", "\x1b[0m"


def print_welcome(
    host: str, port: int, public_url: str | None, out: TextIO, links: Iterable[tuple[str, str]] = ()
) -> None:
    """`host` is the IP address that the server is bound to. Each link is a sentence and a path."""
    bound = ipaddress.ip_address(host)
    everywhere = bound.is_unspecified
    others: list[Address] = []
    if everywhere:
        best, *others = lan_addresses() or [Address("127.0.0.1", "")]
        bound = ipaddress.ip_address(best.ip)
    base = public_url or (f"http://[{bound}]:{port}" if bound.version == 6 else f"http://{bound}:{port}")
    print(f"\nPlay Nine is ready. Open this on the TV, or scan it with a phone:\n\n    {base}/\n", file=out)
    _print_qr(f"{base}/", out)
    if bound.is_loopback and not public_url:
        remedy = "It is on no network." if everywhere else "Phones need it on their network, without --host."
        print(f"\nOnly this machine can reach it. {remedy}", file=out)
    elif everywhere and base.startswith("http:"):
        # On plain HTTP, only localhost may ask for a wake lock.
        print("\nOn this machine's own screen, use this address, which keeps the screen awake:\n", file=out)
        print(f"    http://localhost:{port}{urlsplit(base).path}/", file=out)
    if others and not public_url:
        print("\nIf phones cannot connect, open the TV at another of this machine's addresses:\n", file=out)
        for other in others:
            # An adapter is named in the system's language, which the terminal may not be able to show.
            name = other.adapter.encode(out.encoding or "ascii", "replace").decode(out.encoding or "ascii")
            print(f"    http://{other.ip}:{port}/  ({name})", file=out)
    for words, path in links:
        print(f"\n{words}\n\n    {f'http://localhost:{port}' if everywhere else base}{path}", file=out)
    print("\nPress Ctrl+C to stop. Games in progress are kept.", file=out, flush=True)


def _print_qr(address: str, out: TextIO) -> None:
    drawing = io.StringIO()
    can_draw_blocks = (out.encoding or "").lower().startswith("utf")
    segno.make_qr(address).terminal(drawing, compact=can_draw_blocks)
    for line in drawing.getvalue().splitlines():
        # The blocks are the light squares, so a light terminal would show a negative.
        print(f"{WHITE_ON_BLACK}{line}{PLAIN}" if out.isatty() else line, file=out)
