"""The one clubhouse that every table of a soak counts in, so that their games race to be written."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from urllib.parse import urljoin, urlsplit

from harness.refereed.party import NAMES, Party
from harness.refereed.screen import Screen
from harness.refereed.wire import Reply, Request
from harness.servers import PATIENCE, wait_until

# A game that met several outages is tried again ever more slowly.
LONGEST_WAIT = 3 * PATIENCE

Send = Callable[[Request], Reply]


class Clubhouse:
    def __init__(self, send: Send, base: str) -> None:
        """Founded with one quiet game, before anything is broken."""
        host = Party(send, base, players=1, computers=("rookie",)).play().phones[0]
        host.open(host.url)
        host.open(host.post(host.press("action", "keep", clubhouse_name="Soak")))
        self.url = urljoin(base, host.page.xpath("//a[@data-clubhouse]/@href")[0])
        self._first_game = game_on(host)

    def problems(self, send: Send, games: Mapping[str, str], begun: int) -> Iterator[str]:
        """`games` has the address of each that was played to its end, out of `begun`."""
        listed = Counter(self.listed(send, self.url))
        for name, address in {"The first game": self._first_game, **games}.items():
            if listed[address] != 1:
                yield f"{name}: its clubhouse lists it {listed[address]} times"
        if listed.total() > begun + 1:
            yield f"The clubhouse lists {listed.total()} games, and only {begun + 1} were begun"
        # The first name is in every game.
        page = Screen(send).open(self.url)
        (counted,) = page.xpath("//*[@data-member][@data-name=$name]/@data-games", name=NAMES[0])
        if int(counted) != listed.total():
            yield f"The ladder counts {counted} games, and the clubhouse lists {listed.total()}"

    def gaps(self, send: Send, base: str, expected: set[str]) -> Iterator[str]:
        """What a copy on another server lacks, of these games and of those that it lists."""
        listed = set(self.listed(send, base))
        yield from (f"{address} is not listed" for address in expected - listed)
        for address in listed:
            if (status := send(Request("GET", urljoin(base, address), {})).status) != 200:
                yield f"{address} is listed, but answers {status}"

    def listed(self, send: Send, base: str) -> Iterator[str]:
        screen, pages = Screen(send), [f"{urlsplit(self.url).path}/games"]
        while pages:
            page = screen.open(urljoin(urljoin(base, urlsplit(self.url).path), pages[0]))
            yield from map(str, page.xpath("//a[@data-game]/@href"))
            pages = page.xpath("//a[@rel='next']/@href")


def game_on(phone: Screen) -> str:
    """The address of the finished game that a phone shows, which must say that it is counted."""

    def address() -> list[str]:
        return list(phone.open(phone.url).xpath("//a[@data-game]/@href"))

    # The address is shown only once the outbox is delivered, so more waiting would not get it counted.
    found = wait_until(address, "the game to be filed", LONGEST_WAIT)
    assert phone.page.xpath("//*[@data-counted]"), "it was filed, but does not count in its clubhouse"
    return str(found[0])
