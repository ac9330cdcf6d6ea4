"""A TV or a phone that polls and posts as the page's script does, without drawing anything."""

import asyncio
import gzip
import html
import re
import secrets
import time
from collections import Counter
from contextlib import suppress

from aiohttp import ClientResponse, ClientSession

BROWSER_HEADERS = {
    "Host": "golf.example",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-GB,en;q=0.9",
}
_POLL = re.compile(r'hx-get="([^"]+)"')
_REVISION = re.compile(r"seen=(\d+)")
_MENU = re.compile(r"menu=(\w+)")


class Screen:
    def __init__(self, http: ClientSession, kind: str, traffic: Counter[str]) -> None:
        self.http, self.kind, self.traffic = http, kind, traffic
        self.headers = BROWSER_HEADERS | {"Cookie": f"playnine={secrets.token_hex(16)}"}
        self.page = self.poll_address = ""
        self.revision = 0
        # When each revision was first on the screen.
        self.shown: list[tuple[int, float]] = []
        self.fragment_sizes: list[int] = []
        self._polling: asyncio.Task[None] | None = None

    def field(self, name: str) -> str:
        return re.search(rf'name="{name}" value="([^"]*)"', self.page)[1]

    def buttons(self, name: str) -> list[str]:
        return re.findall(rf'name="{name}" value="([^"]*)"(?![^>]* disabled)', self.page)

    async def open(self, address: str, **form: str) -> str:
        """Load a whole page, by posting if there is a form. Returns the address it ended at."""
        data = form and {"csrf": self.field("csrf"), **form}
        async with self.http.request(
            "POST" if form else "GET", address, data=data, headers=self.headers
        ) as r:
            self._show(await self._read(r))
            return r.url.path

    async def press(self, name: str, value: str, **fields: str) -> None:
        was_polling = await self.stop()
        form = {"csrf": self.field("csrf"), "token": self.field("token"), name: value, **fields}
        form["menu"] = _MENU.search(self.poll_address)[1]
        address, headers = self.poll_address.partition("/poll")[0], self.headers | {"HX-Request": "true"}
        async with self.http.post(address, data=form, headers=headers) as reply:
            self._show(await self._read(reply) or self.page)
        if was_polling:
            self.start(_pause(reply))

    async def poll(self) -> float:
        """Returns the seconds that the server wants before the next."""
        async with self.http.get(self.poll_address, headers=self.headers | {"HX-Request": "true"}) as reply:
            if page := await self._read(reply):
                self.fragment_sizes.append(reply.content_length)
                self._show(page)
            return _pause(reply)

    def start(self, after: float = 0) -> None:
        self._polling = asyncio.create_task(self._keep_polling(after))

    async def stop(self) -> bool:
        polling, self._polling = self._polling, None
        if polling:
            polling.cancel()
            with suppress(asyncio.CancelledError):
                await polling
        return polling is not None

    def had(self, revision: int) -> float | None:
        return next((at for shown, at in self.shown if shown >= revision), None)

    async def _keep_polling(self, after: float) -> None:
        while True:
            await asyncio.sleep(after)
            after = await self.poll()

    async def _read(self, reply: ClientResponse) -> str:
        body = await reply.read()
        if reply.status == 503:
            self.traffic["failures"] += 1
            return ""
        reply.raise_for_status()
        self.traffic["requests"] += 1
        self.traffic["bytes"] += len(body) + sum(
            len(name) + len(text) + 4 for name, text in reply.raw_headers
        )
        return (gzip.decompress(body) if "Content-Encoding" in reply.headers else body).decode()

    def _show(self, page: str) -> None:
        if poll := _POLL.search(page):
            revision = int(_REVISION.search(poll[1])[1])
            if revision < self.revision:
                return
            self.revision, self.poll_address = revision, html.unescape(poll[1])
            self.shown.append((revision, time.monotonic()))
        self.page = page


def _pause(reply: ClientResponse) -> float:
    return 1 if reply.status == 503 else int(reply.headers.get("Poll-After", 0)) / 1000
