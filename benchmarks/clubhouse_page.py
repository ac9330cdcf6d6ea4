"""What a clubhouse's page costs with 5,000 games, against 500.

    python -m benchmarks.clubhouse_page [--requests 200] [--season]

Both clubhouses are in one SQLite file and have six members, four to a game, and a game a day. Their pages
are asked for in turn, through the whole application, and timed by the CPU that this process uses.
"""

import argparse
import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playnine.app import create_app
from playnine.config import Settings
from playnine.features.clubhouse.file.moving import new_address
from playnine.features.clubhouse.model import members
from playnine.features.clubhouse.model.entries import entry_of
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.model import Entrant, FinishedGame, Split
from playnine.rules import Options
from playnine.rules.ranking import Result, Row
from playnine.store import open_store

SIZES = (500, 5000)
NAMES = ("Ann", "Bo", "Carmen", "Dev", "Emeka", "Femi")
SEATS, HOLES = range(4), 9


def clubhouse_of(archive: Archive, size: int) -> str:
    """Returns the address of its page."""
    rng, now, entries, games = Random(size), time.time(), [], []
    house = Clubhouse(new_address(), new_address(), "Sundays", now, now, now, keepers=())
    for number in range(size):
        game = FinishedGame(
            new_address(),
            now - 24 * 3600 * (size - number),
            Options(HOLES),
            tuple(Entrant(seat, name, seat) for seat, name in enumerate(rng.sample(NAMES, len(SEATS)))),
            tuple(Row(seat, tuple(Result(rng.randint(-5, 30)) for _ in range(HOLES))) for seat in SEATS),
            home=house.id,
            splits=tuple(Split(seat, rng.randint(-200, 200), rng.randint(0, 200), HOLES) for seat in SEATS),
        )
        games.append(game)
        house, who = members.enrolled(house, game, {})
        entries.append(entry_of(game, who))
    return f"/clubhouse/{archive.found(house, entries, games).link}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--requests", type=int, default=200, help="for each page")
    parser.add_argument("--season", action="store_true", help="time last year's page instead")
    arguments = parser.parse_args()
    requests, query = arguments.requests, f"?season={time.gmtime().tm_year - 1}" * arguments.season
    with TemporaryDirectory() as folder, closing(open_store(None, Path(folder))) as store:
        client = create_app(Settings(data_dir=Path(folder)), store=store).test_client()
        pages = {size: clubhouse_of(Archive(store, time.time), size) for size in SIZES}
        for size, page in pages.items():
            text = client.get(page).text
            assert f"{size} games" in text and "missing" not in text
        spent = dict.fromkeys(SIZES, 0.0)
        for _ in range(requests):
            for size, page in pages.items():
                # Each is a first visit, which is the dearest: the browser is written down.
                client.delete_cookie("playnine")
                began = time.process_time()
                assert client.get(page + query).status_code == 200
                spent[size] += time.process_time() - began
    for size in SIZES:
        print(f"{size:,} games: {1000 * spent[size] / requests:.2f} ms of CPU a page")
    print(f"ratio: {spent[SIZES[1]] / spent[SIZES[0]]:.2f}")


if __name__ == "__main__":
    main()
