"""A whole clubhouse as a file to keep: ASCII JSON, with a game on each line.

It holds no link, address, keeper or browser, so it opens nothing on the server that it came from.
"""

import json
from collections.abc import Iterable, Iterator, Sequence
from datetime import UTC, date, datetime
from zlib import crc32

import msgspec
from msgspec import Struct

from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.games.model import Entrant, FinishedGame, Split
from playnine.rules.ranking import Row

# What the field `play_nine` says.
KIND = "clubhouse"
# Format 2 adds `ready_golf` to a game's rules, and fields that have defaults.
FORMAT = 2
# The last field, if the server had lost any: how many.
MISSING = "missing_games"
# Of a file, and of what a compressed one holds.
MAX_MEGABYTES = 48
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


class FiledHole(Struct, array_like=True, forbid_unknown_fields=True, frozen=True):
    """The fields of `Result`, in order. Those at the end that have their defaults are not written."""

    strokes: int
    points: int = 0
    pairs: int = 0
    holes_in_one: int = 0
    bonus: int = 0
    went_out: bool = False
    missed: bool = False


class _Strict(Struct, omit_defaults=True, forbid_unknown_fields=True):
    """A field that is spelt wrongly would otherwise be lost in silence."""


class FiledMember(_Strict):
    id: int
    name: str
    colour: int
    other_names: tuple[str, ...] = ()


class FiledPlayer(_Strict):
    id: int
    name: str
    colour: int
    holes: tuple[FiledHole | None, ...]
    member: int | None = None
    level: str | None = None
    tips: int = 0
    caddie_holes: tuple[int, ...] = ()
    # A latecomer's first hole, strokes and points.
    start: tuple[int, int, int] = (1, 0, 0)
    left: bool = False
    # As in `Split`: luck, strokes given away, and holes.
    split: tuple[int, int, int] | None = None
    last_cards: tuple[str, ...] = ()


class FiledTournament(_Strict):
    finished: datetime
    entrants: int
    champions: tuple[str, ...]


class FiledGame(_Strict):
    finished: datetime
    holes: int
    players: tuple[FiledPlayer, ...]
    rules: tuple[str, ...] = ()
    ended_early: bool = False
    scorepad: bool = False
    struck_out: bool = False
    replays: tuple[str, ...] = ()
    # Playing them all through would take too long, and one wrong letter can still be a legal move.
    replays_check: int = 0
    day: date | None = None
    totals_of: int | None = None
    corrected: bool = False
    origin: str = ""
    batch: str = ""
    tournament: FiledTournament | None = None


class FiledBatch(_Strict):
    id: str
    made: datetime
    pointed: dict[str, int] = msgspec.field(default_factory=dict)


def check_of(replays: Sequence[str]) -> int:
    return crc32("\n".join(replays).encode())


def lines_of(house: Clubhouse, games: Iterable[tuple[Entry, FinishedGame]]) -> Iterator[str]:
    head = {"play_nine": KIND, "format": FORMAT, "name": house.name, "founded": _time(house.founded_at)}
    batches = [FiledBatch(each.id, _time(each.at), each.pointed) for each in house.batches]
    more = {"utc_offset": house.utc_offset, "imports": batches}
    yield _json(head | more).removesuffix("}") + ',\n"members":['
    yield from _listed(
        FiledMember(each.id, each.name, each.colour, each.other_names) for each in house.members
    )
    yield '\n],\n"games":['
    missing = house.size
    for line in _listed(_filed(entry, game) for entry, game in games):
        missing -= 1
        yield line
    yield f'\n],\n"{MISSING}":{missing}}}\n' if missing else "\n]}\n"


def is_incomplete(file: bytes) -> bool:
    return file.rpartition(b"\n],\n")[2].startswith(f'"{MISSING}"'.encode())


def _listed(items: Iterable[Struct]) -> Iterator[str]:
    for number, item in enumerate(items):
        yield f"{',' if number else ''}\n{_json(item)}"


def _json(value: object) -> str:
    # ASCII, so that no editor or mail program can change a name by saving it in another encoding.
    plain = msgspec.json.decode(msgspec.json.encode(value))
    for player in plain.get("players", ()):
        for hole in filter(None, player["holes"]):
            while len(hole) > 1 and not hole[-1]:
                hole.pop()
    return json.dumps(plain, separators=(",", ":"))


def _time(at: float) -> datetime:
    return datetime.fromtimestamp(int(at), UTC)


def _filed(entry: Entry, game: FinishedGame) -> FiledGame:
    members, splits = entry.members, {split.player: split for split in game.splits or ()}
    event = game.part_of
    return FiledGame(
        _time(game.finished_at),
        game.options.holes,
        tuple(
            _player(game, entrant, row, members.get(entrant.id), splits.get(entrant.id))
            for entrant, row in zip(game.entrants, game.rows, strict=True)
        ),
        game.options.variations,
        game.ended_early,
        game.is_scorepad,
        entry.is_struck_out,
        game.replays,
        check_of(game.replays),
        game.day,
        game.totals_of,
        game.is_corrected,
        game.origin,
        entry.batch,
        FiledTournament(_time(event.finished_at), event.entrants, event.champions) if event else None,
    )


def _player(
    game: FinishedGame, entrant: Entrant, row: Row, member: int | None, split: Split | None
) -> FiledPlayer:
    start = (row.first_hole, row.starting_strokes, row.starting_points)
    player = FiledPlayer(
        entrant.id,
        entrant.name,
        entrant.colour,
        msgspec.convert(row.results, tuple[FiledHole | None, ...], from_attributes=True),
        member,
        entrant.level,
        entrant.tips,
        entrant.caddie_holes,
        left=row.left,
        split=(split.luck, split.given_away, split.holes) if split else None,
        last_cards=tuple(card.text for card in dict(game.last_cards).get(entrant.id, ()) if card),
    )
    # Only the default itself is left out, and not an equal tuple.
    return player if start == player.start else msgspec.structs.replace(player, start=start)
