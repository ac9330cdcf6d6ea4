"""What an import costs with 10,000 games, against 1,000.

    python -m benchmarks.importing [SMALL LARGE]

Each file has a row for each of four players and nine holes. It is previewed and then imported into an empty
clubhouse, through the whole application, on SQLite. Time is this process's CPU. Memory is the most that
Python held above what it had before, in a second run, since tracing it is slow.
"""

import argparse
import logging
import re
import time
import tracemalloc
from contextlib import closing
from datetime import date, timedelta
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playnine.app import create_app
from playnine.config import Settings
from playnine.store import open_store

NAMES = ("Ann", "Bo", "Carmen", "Dev", "Emeka", "Femi")


def file_of(games: int) -> bytes:
    rng, lines = Random(games), ["Date,Player,1,2,3,4,5,6,7,8,9,Total"]
    for back in range(games, 0, -1):
        for name in rng.sample(NAMES, 4):
            holes = [rng.randint(-5, 30) for _ in range(9)]
            day = date.today() - timedelta(days=back)
            lines.append(",".join(map(str, (day, name, *holes, sum(holes)))))
    return "\n".join(lines).encode()


def field(name: str, html: str) -> dict[str, str]:
    return {name: re.findall(f'name="{name}" value="([^"]*)"', html)[0]}


def cost_of(file: bytes, games: int, *, is_traced: bool) -> float:
    """In seconds or, if it is traced, in bytes."""
    with TemporaryDirectory() as folder, closing(open_store(None, Path(folder))) as store:
        client = create_app(Settings(data_dir=Path(folder)), store=store).test_client()
        form = field("csrf", client.get("/clubhouses/new").text)
        link = client.post("/clubhouses/new", data=form | {"clubhouse_name": "Sundays"}).location
        if is_traced:
            tracemalloc.start()
        began = time.process_time()
        preview = client.post(f"{link}/import", data=form | {"file": (BytesIO(file), "scores.csv")})
        agreed = form | field("carried", preview.text) | {"action": "import"}
        client.post(f"{link}/import", data=agreed, content_type="multipart/form-data")
        cost = tracemalloc.get_traced_memory()[1] if is_traced else time.process_time() - began
        tracemalloc.stop()
        assert f"{games} games" in client.get(link).text
        return cost


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", type=int, nargs="*", default=[1000, 10_000])
    sizes, rows = parser.parse_args().games, []
    logging.disable(logging.INFO)
    # The first run would also pay for loading the code.
    cost_of(file_of(2), 2, is_traced=False)
    for games in sizes:
        file = file_of(games)
        seconds, held = (cost_of(file, games, is_traced=each) for each in (False, True))
        rows.append((len(file), seconds, held))
        print(f"{games:,} games: {len(file) / 1e6:.2f} MB, {seconds:.2f} s of CPU, {held / 1e6:.1f} MB held")
    ratios = (large / small for small, large in zip(rows[0], rows[-1], strict=True))
    print("ratios: file {:.1f}, time {:.1f}, memory {:.1f}".format(*ratios))


if __name__ == "__main__":
    main()
