"""Reading a clubhouse's file, which may have been through an editor or an email. Raises Refused.

A foreign file is never unpacked or decoded.
"""

import gzip
import re
import zlib
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import lru_cache
from io import BytesIO
from typing import Annotated, NamedTuple, TypeVar

import msgspec
from msgspec import Raw, Struct

from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.entries import Entry, entry_of
from playnine.features.clubhouse.model.house import GAMES_WITH_REPLAYS, MAX_GAMES, MAX_MEMBERS, Batch, Member
from playnine.features.clubhouse.model.keepers import tidy_clubhouse_name
from playnine.features.clubhouse.model.members import OTHER_NAMES_KEPT
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.games import model
from playnine.features.games.model import MOST_REPLAY_BYTES, Entrant, FinishedGame, PartOf, Split
from playnine.room.people.names import tidy_name
from playnine.rules import Options, card, record_text
from playnine.rules.options import MAX_PLAYERS, VARIATIONS
from playnine.rules.ranking import Result, Row
from playnine.store.formats.room_coherence import END_OF_TIME

from .writing import (
    FORMAT,
    KIND,
    MAX_BYTES,
    MAX_MEGABYTES,
    FiledBatch,
    FiledGame,
    FiledHole,
    FiledMember,
    FiledPlayer,
    check_of,
)

T = TypeVar("T")

# Each is many times what a real one takes, however it is indented. They bound the memory that a file can use.
_LONGEST_GAME = 1_000_000
_LONGEST_MEMBERS = 8_000_000
_LONGEST_NAME = 1000
_LONGEST_PATH = 80
_HASH = re.compile("[a-z0-9]{1,32}")
START_BYTES = 4096
_GZIP = b"\x1f\x8b"
# White space, byte order marks, and the zeros that pad ASCII in UTF-16 and UTF-32.
_PADDING = b" \t\r\n\xc2\xa0\xef\xbb\xbf\xfe\xff\0"
# An editor may have put the fields in another order.
_START = re.compile(
    rb'\{("name":"(\\.|[^"\\])*",)?"(format|founded|games|imports|members)"|.*"play_nine"',
    re.DOTALL,
)
_TITLE = re.compile(b"\0{0,3}".join(letter.encode() for letter in '"play_nine"'))


class _Kind(Struct):
    play_nine: str = ""
    format: int = 0


class _File(Struct):
    name: str
    founded: datetime
    members: Raw
    games: Raw
    utc_offset: Annotated[int, msgspec.Meta(ge=-14 * 60, le=14 * 60)] | None = None
    imports: Raw = Raw(b"[]")


class _AnyGame(Struct):
    finished: Raw


class Contents(NamedTuple):
    name: str
    founded_at: float
    members: tuple[Member, ...]
    # Each is for `game_in`.
    games: Sequence[Raw]
    utc_offset: int | None
    # Their games are still to be counted.
    batches: tuple[Batch, ...]


def contents_of(upload: bytes) -> Contents:
    body = json_in(upload)
    kind = _decoded(body, _Kind)
    if kind.play_nine != KIND:
        raise Refused(ClubRefusal.FILE_FOREIGN)
    if not 1 <= kind.format <= FORMAT:
        raise Refused(ClubRefusal.FILE_NEWER) if kind.format > FORMAT else _bad("format")
    file = _decoded(body, _File)
    if len(file.members) + len(file.imports) > _LONGEST_MEMBERS or _has_too_many_games(body):
        raise _too_full()
    _decoded(file.games, list[_AnyGame], "games")
    if not 0 <= (founded := _seconds(file.founded)) < END_OF_TIME:
        raise _bad("founded")
    try:
        name = tidy_clubhouse_name(file.name[:_LONGEST_NAME])
    except Refused:
        raise _bad("name") from None
    filed = _decoded(file.imports, list[FiledBatch], "imports")
    batches = tuple(Batch(each.id, _seconds(each.made), 0, each.pointed) for each in filed)
    if not all(_HASH.fullmatch(each.id) and 0 <= each.at < END_OF_TIME for each in batches):
        raise _bad("imports")
    members, games = _members(file.members), _decoded(file.games, list[Raw], "games")
    return Contents(name, founded, members, games, file.utc_offset, batches)


def game_in(contents: Contents, index: int, game_id: str, house: str) -> tuple[FinishedGame, Entry]:
    if len(contents.games[index]) > _LONGEST_GAME:
        raise Refused(ClubRefusal.FILE_BAD_GAME, number=index + 1)
    filed = _decoded(contents.games[index], FiledGame, f"games[{index}]")
    members = {player.id: player.member for player in filed.players if player.member is not None}
    try:
        game = _game(filed, game_id, house)
        # Reading replays is most of the work, so those that will not be kept are not read.
        if index < len(contents.games) - GAMES_WITH_REPLAYS:
            game = replace(game, replays=())
        fits = (
            model.is_coherent(game)
            and game.holes_scored > 0
            and all(_HASH.fullmatch(each) for each in (filed.origin, filed.batch) if each)
            and len(set(members.values())) == len(members)
            and {member.id for member in contents.members}.issuperset(members.values())
            and not any(player.level and player.id in members for player in filed.players)
            and filed.replays_check == check_of(filed.replays)
            and sum(map(len, game.replays)) <= MOST_REPLAY_BYTES
            and all(_is_replay_of(game, text) for text in game.replays if text)
        )
    except (Refused, LookupError, ValueError):
        fits = False
    if not fits:
        raise Refused(ClubRefusal.FILE_BAD_GAME, number=index + 1)
    return game, entry_of(game, members, is_struck_out=filed.struck_out, batch=filed.batch)


def could_be_ours(start: bytes) -> bool:
    """By a file's first START_BYTES."""
    if start.startswith(_GZIP):
        with suppress(zlib.error):
            start = zlib.decompressobj(wbits=31).decompress(start, START_BYTES)
    bare = start.translate(None, _PADDING)
    # An archive that is damaged is told so when it is unpacked.
    return not bare or start.startswith(_GZIP) or _START.match(bare) is not None


def json_in(upload: bytes) -> bytes:
    """As UTF-8. Raises Refused."""
    # Seldom needed, and slow to import.
    from charset_normalizer import from_bytes

    if not could_be_ours(upload[:START_BYTES]):
        raise Refused(ClubRefusal.FILE_FOREIGN)
    body = _unpacked(upload) if upload.startswith(_GZIP) else upload
    if len(body) > MAX_BYTES:
        raise Refused(ClubRefusal.FILE_TOO_LARGE, limit=MAX_MEGABYTES)
    if not _TITLE.search(body):
        raise Refused(ClubRefusal.FILE_FOREIGN if body and not body.isspace() else ClubRefusal.FILE_MISSING)
    text = from_bytes(body, cp_isolation=["utf_8", "utf_16", "utf_32"], threshold=1000).best()
    if text is None:
        raise Refused(ClubRefusal.FILE_NOT_UNICODE)
    # Mail programs indent with spaces that do not break, and some editors mark the end.
    return str(text).replace("\xa0", " ").rstrip("\0\x1a \t\r\n").encode()


def _unpacked(upload: bytes) -> bytes:
    try:
        return gzip.GzipFile(fileobj=BytesIO(upload)).read(MAX_BYTES + 1)
    except EOFError:
        raise Refused(ClubRefusal.FILE_CUT_SHORT) from None
    except (OSError, zlib.error):
        raise Refused(ClubRefusal.FILE_BADLY_PACKED) from None


def _decoded(body: bytes | Raw, shape: type[T], within: str = "") -> T:
    try:
        # Not strictly, since some editors write 9 as 9.0.
        return msgspec.json.decode(body, type=shape, strict=False)
    except msgspec.ValidationError as error:
        path = re.search(r" - at `\$([^`]*)`$", str(error))
        field = re.search(r"field `(\w+)`", str(error), re.ASCII)
        where = f"{within}{path[1] if path else ''}{f'.{field[1]}' if field else ''}".lstrip(".")
        raise _bad(where[:_LONGEST_PATH]) if where else Refused(ClubRefusal.FILE_FOREIGN) from None
    except (msgspec.DecodeError, RecursionError, ValueError) as error:
        if "truncated" in str(error):
            raise Refused(ClubRefusal.FILE_CUT_SHORT) from None
        at = re.search(r"\(byte (\d+)\)", str(error))
        line = bytes(body).count(b"\n", 0, int(at[1]) if at else 0) + 1
        raise Refused(ClubRefusal.FILE_UNREADABLE, number=line) from None


def _has_too_many_games(body: bytes) -> bool:
    """Counted before they are read."""
    return any(count > MAX_GAMES for count, _ in enumerate(re.finditer(rb'"finished"\s*:', body), 1))


def _members(listed: Raw) -> tuple[Member, ...]:
    filed, members, taken = _decoded(listed, list[FiledMember], "members"), [], set[object]()
    if len(filed) > MAX_MEMBERS:
        raise _too_full()
    for index, each in enumerate(filed):
        try:
            name, *others = map(_name, (each.name, *each.other_names[-OTHER_NAMES_KEPT:]))
        except Refused:
            raise _bad(f"members[{index}].name") from None
        if taken & {each.id, name} or not (0 < each.id < 10**9 and 0 <= each.colour < MAX_PLAYERS):
            raise _bad(f"members[{index}]")
        taken |= {each.id, name}
        members.append(Member(each.id, name, each.colour, tuple(others)))
    return tuple(members)


def _game(filed: FiledGame, game_id: str, house: str) -> FinishedGame:
    if not set(filed.rules) <= set(VARIATIONS):
        raise ValueError("an unknown house rule")
    players, event = filed.players, filed.tournament
    return FinishedGame(
        game_id,
        _seconds(filed.finished),
        Options(filed.holes, **dict.fromkeys(filed.rules, True)),
        tuple(
            Entrant(each.id, _name(each.name), each.colour, each.level, each.tips, each.caddie_holes)
            for each in players
        ),
        tuple(map(_row, players)),
        ended_early=filed.ended_early,
        is_scorepad=filed.scorepad,
        replays=filed.replays,
        last_cards=tuple((each.id, tuple(map(card, each.last_cards))) for each in players if each.last_cards),
        splits=tuple(Split(each.id, *each.split) for each in players if each.split) or None,
        home=house,
        day=filed.day,
        totals_of=filed.totals_of,
        is_corrected=filed.corrected,
        origin=filed.origin,
        part_of=PartOf(_seconds(event.finished), event.entrants, tuple(map(_name, event.champions)))
        if event
        else None,
    )


def _row(player: FiledPlayer) -> Row:
    return Row(
        player.id, tuple(_result(each) if each else None for each in player.holes), *player.start, player.left
    )


@lru_cache(4096)
def _result(hole: FiledHole) -> Result:
    return Result(*msgspec.structs.astuple(hole))


def _name(typed: str) -> str:
    return _tidied(typed[:_LONGEST_NAME])


_tidied = lru_cache(2 * MAX_MEMBERS)(tidy_name)


def _is_replay_of(game: FinishedGame, text: str) -> bool:
    record = record_text.decode(text)
    return record.options == game.options and {each.id for each in game.entrants}.issuperset(record.players)


def _seconds(time: datetime) -> float:
    return (time if time.tzinfo else time.replace(tzinfo=UTC)).timestamp()


def _bad(where: str) -> Refused:
    return Refused(ClubRefusal.FILE_BAD_VALUE, where=where)


def _too_full() -> Refused:
    return Refused(ClubRefusal.FILE_TOO_FULL, limit=MAX_GAMES, members=MAX_MEMBERS)
