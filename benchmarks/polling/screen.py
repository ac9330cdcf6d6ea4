"""A TV or a phone that polls and posts as the page's script does, without drawing anything."""

import asyncio
import gzip
import re
import secrets
import time
from collections import Counter
from contextlib import suppress

from aiohttp import ClientResponse, ClientSession

from harness.patches import PatchedBoard

BROWSER_HEADERS = {
    "Host": "golf.example",
    "User-Agent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0",
    "Accept": "*/*",
    "Accept-Encoding": "gzip, deflate",
    "Accept-Language": "en-GB,en;q=0.9",
}
HTMX = {"HX-Request": "true"}
# As in static/js/live/forms.js.
POLL_PATIENCE = 0.5
_REVISION = re.compile(r"seen=(\d+)")
_CSRF = re.compile(r'name="csrf" value="([^"]*)"')


class Screen:
    def __init__(self, http: ClientSession, kind: str, traffic: Counter[str]) -> None:
        self.http, self.kind, self.traffic = http, kind, traffic
        self.headers = BROWSER_HEADERS | {"Cookie": f"playnine={secrets.token_hex(16)}"}
        self.page = ""
        self.live: PatchedBoard | None = None
        self.revision = self.pages_opened = 0
        # When each revision was first on the screen.
        self.shown: list[tuple[int, float]] = []
        self._polling: asyncio.Task[None] | None = None
        self._is_held = self._will_be_held = False
        self._changed = asyncio.Event()

    @property
    def poll_address(self) -> str:
        return self.live.poll_address

    @property
    def held(self) -> int | None:
        return next(map(int, self.live.board.xpath(".//*[@data-pile='held']/@data-card")), None)

    def buttons(self, name: str) -> list[str]:
        return [button.get("value") for button in self.live.buttons(name)]

    async def open(self, address: str, **form: str) -> str:
        """Load a whole page, by posting if there is a form. Returns the address it ended at."""
        data = form and {"csrf": _CSRF.search(self.page)[1], **form}
        async with self.http.request(
            "POST" if form else "GET", address, data=data, headers=self.headers
        ) as r:
            self.page = await self._read(r)
            if ' id="poll"' in self.page:
                self.live = PatchedBoard(self.page)
                self.pages_opened += 1
                self._note_revision()
            return r.url.path

    async def press(self, name: str, value: str, **fields: str) -> None:
        """Returns once the page shows what came of it."""
        is_by_poll = name == "move" and self._is_held and self._polling is not None
        was_polling = is_by_poll or await self.stop()
        button = next(each for each in self.live.buttons(name) if each.get("value") == value)
        headers = self.headers | HTMX | ({"Answer-By-Poll": "1"} if is_by_poll else {})
        async with self.http.post(
            self._address, data=self.live.form_of(button) | fields, headers=headers
        ) as r:
            patch = await self._read(r)
        if r.status == 204:
            await self._await_revision(int(r.headers["Revision"]))
            return
        await self.stop()
        if elsewhere := r.headers.get("HX-Redirect"):
            await self.open(elsewhere)
        self._show(patch)
        if was_polling:
            self.start(self._note_pace(r), as_told=True)

    async def react(self, emote: str) -> None:
        (button,) = self.live.board.xpath(".//button[@name = 'reaction'][@value = $emote]", emote=emote)
        form = dict(next(button.iterancestors("form")).form_values()) | {"reaction": emote}
        async with self.http.post(self._address, data=form, headers=self.headers | HTMX) as reply:
            await self._read(reply)

    async def poll(self, *, paced: bool = False, wanted: int = 0) -> float:
        """Returns the seconds that the server wants before the next."""
        address = f"{self.poll_address}&have={self.live.have}&idle=0{'&paced=1' if paced else ''}"
        if wanted:
            address = re.sub("seen=[^&]*", f"seen={wanted}", address)
        self._is_held |= self._will_be_held
        async with self.http.get(address, headers=self.headers | HTMX) as reply:
            if page := await self._read(reply):
                self._show(page)
        if elsewhere := reply.headers.get("HX-Redirect"):
            await self.open(elsewhere)
        return self._note_pace(reply)

    def start(self, after: float = 0, *, as_told: bool = False, wanted: int = 0) -> None:
        self._polling = asyncio.create_task(self._keep_polling(after, as_told, wanted))

    async def stop(self) -> bool:
        polling, self._polling = self._polling, None
        if polling:
            polling.cancel()
            with suppress(asyncio.CancelledError):
                await polling
        return polling is not None

    async def changed(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    def had(self, revision: int) -> float | None:
        return next((at for shown, at in self.shown if shown >= revision), None)

    @property
    def _address(self) -> str:
        return self.poll_address.partition("/poll")[0]

    async def _keep_polling(self, after: float, as_told: bool, wanted: int) -> None:
        while True:
            await asyncio.sleep(after)
            after, as_told, wanted = await self.poll(paced=as_told and after > 0, wanted=wanted), True, 0

    async def _await_revision(self, revision: int) -> None:
        page = self.pages_opened

        async def arrival() -> None:
            while self.revision < revision and self.pages_opened == page:
                await self.changed()

        try:
            await asyncio.wait_for(arrival(), POLL_PATIENCE if self._is_held else 0)
        except TimeoutError:
            if self.revision < revision and self.pages_opened == page:
                await self.stop()
                self.start(wanted=revision)
                await arrival()

    def _note_pace(self, reply: ClientResponse) -> float:
        self._is_held = reply.headers.get("Poll-After") == "0"
        self._will_be_held = "Poll-Held" in reply.headers
        self.traffic["paced"] += reply.status == 204 and not (self._is_held or self._will_be_held)
        return 1 if reply.status == 503 else int(reply.headers.get("Poll-After", 0)) / 1000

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

    def _show(self, patch: str) -> None:
        if (seen := _REVISION.search(patch)) and int(seen[1]) >= self.revision:
            self.live.apply(patch)
            self._note_revision()

    def _note_revision(self) -> None:
        self.revision = int(_REVISION.search(self.poll_address)[1])
        self.shown.append((self.revision, time.monotonic()))
        self._changed.set()
