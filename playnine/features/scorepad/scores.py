"""A scorepad: a room whose game is played with real cards. Each name is a seat of the phone that typed it."""

from collections.abc import Sequence
from dataclasses import replace

from playnine.refusals import Refusal, Refused
from playnine.room import hooks
from playnine.room.errors import Stale
from playnine.room.model import News, Notice, Room
from playnine.rules import places
from playnine.rules.options import MIN_PLAYERS
from playnine.rules.ranking import Row
from playnine.rules.tally import Tally
from playnine.unicode_patterns import pattern

# Wide enough for any house rule, and narrow enough to catch two scores run together.
LOWEST, HIGHEST = -99, 150
MAX_TYPED = 40

# Keyboards for right-to-left scripts put invisible marks round a sign.
_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
# A Japanese keyboard types its long vowel mark for a minus.
_SCORE = r"(?:(?P<minus>[\p{Dash}ーｰ➖])|[+＋﹢➕])?\s*(?P<digits>\d+)"


def opened(room: Room) -> Room:
    return replace(room, pad=Tally(room.options), opener_sat=True)


def keeps_score(room: Room, device: str | None) -> bool:
    """Whether this browser may write on it. Until it has a name, the one that opened it may."""
    return bool(room.players_on(device)) if room.players else device == room.opener


def start(room: Room, holes: int | None) -> Room:
    if len(room.players) < MIN_PLAYERS:
        raise Refused(Refusal.TOO_FEW_NAMES)
    options = replace(room.options, holes=holes or room.options.holes)
    rows = tuple(Row(each.id) for each in room.players)
    return replace(hooks.BEFORE_GAME(room), options=options, pad=Tally(options, rows))


def score(room: Room, hole: int, typed: Sequence[str], was: str = "") -> Room:
    """`was` is the `mark` of the hole that the sender saw, so that nobody overwrites scores unawares."""
    pad = tally_of(room)
    if not pad.can_score(hole):
        raise Refused(Refusal.NO_HOLE_TO_SCORE)
    scores = tuple(read_score(text, each.name) for each, text in zip(room.players, typed, strict=False))
    if scores == pad.scores(hole):
        raise Stale
    if was != mark(pad, hole):
        raise Refused(Refusal.SCORED_MEANWHILE, hole=hole)
    return _with_tally(room, pad.with_scores(hole, scores))


def mark(pad: Tally, hole: int) -> str:
    return "_".join(map(str, pad.scores(hole)))


def end_early(room: Room) -> Room:
    return _with_tally(room, replace(tally_of(room), ended_early=True))


def new_card(room: Room) -> Room:
    return replace(room, pad=Tally(room.options), game_number=room.game_number + 1, news=room.news[-1:])


def tally_of(room: Room) -> Tally:
    assert room.pad is not None
    return room.pad


def _with_tally(room: Room, pad: Tally) -> Room:
    before = tally_of(room)
    # A correction after the end can move the win.
    had_won, has_won = _winners(before), _winners(pad)
    players = (
        replace(each, wins=each.wins + (each.id in has_won) - (each.id in had_won)) for each in room.players
    )
    room = replace(room, pad=pad, players=tuple(players))
    return room.telling(News(Notice.GAME_OVER)) if pad.is_over and not before.is_over else room


def _winners(pad: Tally) -> set[int]:
    if not (pad.is_over and pad.holes_scored):
        return set()
    return {player for player, place in places(pad.options, pad.rows).items() if place == 1}


def read_score(typed: str, name: str) -> int:
    """`name` is whose it is, for the refusal. Digits may be those of any script."""
    text = pattern(_INVISIBLE).sub("", typed).strip()
    if not text:
        raise Refused(Refusal.SCORE_EMPTY, name=name)
    found = pattern(_SCORE).fullmatch(text) if len(text) <= MAX_TYPED else None
    # `regex` may know digits that are newer than Python's own tables.
    if found is None or not found["digits"].isdecimal():
        raise Refused(Refusal.SCORE_NOT_WHOLE, name=name)
    score = int(found["digits"]) * (-1 if found["minus"] else 1)
    if not LOWEST <= score <= HIGHEST:
        raise Refused(Refusal.SCORE_OUT_OF_RANGE, name=name, lowest=LOWEST, highest=HIGHEST)
    return score


def is_score(typed: str) -> bool:
    try:
        read_score(typed, "")
    except Refused:
        return False
    return True
