"""One tournament of the soak. Its tables play side by side, so that their cards race to the hall."""

import csv
import io
import random
from collections import Counter, defaultdict
from math import floor

from harness.refereed.party import at_once
from harness.refereed.screen import Screen
from harness.refereed.wire import Request
from harness.servers import wait_until
from harness.soak.bad_network import BadNetwork
from harness.soak.tables import Tables

ENTRANTS, ROUNDS, HOLES, TABLE_SIZE = 5, 2, 1, 3


class Tournament:
    counted_as = "tournaments in which every hole counted once"

    def __init__(self, network: BadNetwork, base: str, tables: Tables, seed: int) -> None:
        self._network, self._base, self._tables, self._seed = network, base, tables, seed
        self._phones = {f"P{number}": Screen(network) for number in range(ENTRANTS)}
        # The code of each table that people were led to, by round and number.
        self._codes: dict[tuple[int, int], str] = {}

    def play(self) -> None:
        with self._tables.moving():
            tv = Screen(self._network)
            tv.open(f"{self._base}/")
            self._code = tv.post(tv.fill("/rooms", mode="tournament")).rpartition("/")[2]
            self._join("P0")
            at_once(self._join, list(self._phones)[1:])
        plan = {"rounds": ROUNDS, "holes": HOLES, "table_size": TABLE_SIZE, "timer": 0}
        for number in range(1, ROUNDS + 1):
            with self._tables.moving():
                organiser = self._home("P0")
                form = ("start", plan) if number == 1 else ("next_round", {})
                organiser.post(organiser.press("action", form[0], **form[1]))
                drawn = self._find_tables(number)
            at_once(self._play_table, drawn)
            wait_until(self._round_is_over, "the hall to hear of every table")

    def check(self) -> None:
        """The hall's card against each table's own, and the standings against both."""
        counted = Counter(
            (row["Player"], int(row["Round"]), int(row["Table"]), int(row["Hole"]), int(row["Strokes"]))
            for row in self._rows(self._code)
        )
        played, to_par = Counter[tuple[str, int, int, int, int]](), Counter[str]()
        for (number, table), code in self._codes.items():
            rows = self._rows(code)
            for hole in range(1, HOLES + 1):
                strokes = {row["Player"]: int(row[f"Hole {hole}"]) for row in rows}
                par = floor(sum(strokes.values()) / len(strokes) + 0.5)
                played.update((name, number, table, hole, each) for name, each in strokes.items())
                to_par.update({name: each - par for name, each in strokes.items()})
        assert len(played) == ENTRANTS * ROUNDS * HOLES, f"the tables played {played}"
        assert counted == played, f"the hall has {counted - played} and lacks {played - counted}"
        shown = {name: int(row.get("data-to-par")) for name, row in self._entrants().items()}
        assert shown == dict(to_par), f"the standings are {shown}, and the tables give {to_par}"

    def _join(self, name: str) -> None:
        phone = self._phones[name]
        phone.open(f"{self._base}/join/{self._code}")
        phone.post(phone.fill("/join", name=name))

    def _home(self, name: str) -> Screen:
        self._phones[name].open(f"{self._base}/play/{self._code}")
        return self._phones[name]

    def _find_tables(self, number: int) -> list[list[str]]:
        """Everybody is led to the one table that the scorecard gives them."""
        at_once(self._home, list(self._phones))
        drawn = defaultdict(list)
        for name, row in self._entrants().items():
            table, code = int(row.get("data-table")), self._phones[name].url.rpartition("/")[2]
            assert code != self._code, f"{name} is at no table"
            assert self._codes.setdefault((number, table), code) == code, f"table {table} is in two places"
            drawn[table].append(name)
        return list(drawn.values())

    def _play_table(self, names: list[str]) -> None:
        rng, is_playing = random.Random(f"{self._seed} {names}"), True
        while is_playing:
            is_playing = False
            for name in names:
                with self._tables.moving():
                    phone = self._phones[name]
                    phone.open(phone.url)
                    is_playing |= phone.turn_a_card(rng)

    def _round_is_over(self) -> bool:
        """A server may have died between a table's last move and telling the hall. Any phone mends that."""
        with self._tables.moving():
            return all(self._home(name).url.endswith(f"/{self._code}") for name in self._phones)

    def _entrants(self) -> dict:
        page = Screen(self._network).open(f"{self._base}/scorecard/{self._code}")
        return {row.get("data-name"): row for row in page.xpath("//*[@data-entrant]")}

    def _rows(self, code: str) -> list[dict[str, str]]:
        reply = self._network(Request("GET", f"{self._base}/scorecard/{code}.csv", {}))
        assert reply.status == 200, f"the CSV of {code} answered {reply.status}"
        return list(csv.DictReader(io.StringIO(reply.body.decode("utf-8-sig"))))
