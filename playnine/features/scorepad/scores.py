"""A scorepad: a room whose game is played with real cards. Each name is a seat of the phone that typed it."""

from collections.abc import Sequence
from dataclasses import replace

from playnine.common.refusals import Refusal, RefusalKind, Refused, Stale
from playnine.common.unicode_patterns import pattern
from playnine.i18n import _
from playnine.room import hooks
from playnine.room.model import News, Notice, Phase, Room
from playnine.room.people import seating
from playnine.rules import places
from playnine.rules.options import MIN_PLAYERS
from playnine.rules.ranking import Row, cut_short
from playnine.rules.tally import Tally

# Wide enough for any house rule, and narrow enough to catch two scores run together.
LOWEST, HIGHEST = -99, 150
MAX_TYPED = 40

# Keyboards for right-to-left scripts put invisible marks round a sign.
_INVISIBLE = r"\p{Default_Ignorable_Code_Point}"
# A Japanese keyboard types its long vowel mark for a minus.
_MINUS, _PLUS = r"[\p{Dash}ーｰ➖]", "[+＋﹢➕]"
_TERM = rf"({_MINUS})?\s*(\d+)"
_SUM = rf"(?:{_PLUS}|{_MINUS})?\s*\d+(?:\s*(?:{_PLUS}\s*{_MINUS}?|{_MINUS})\s*\d+)*"


class PadRefusal(RefusalKind):
    TOO_FEW_NAMES = 409, _("A game needs at least two players. Add another name.")
    NAMES_ARE_FIXED = (
        409,
        _(
            "This scorepad’s game has started. Whoever keeps the score can add a name, but none can "
            "be taken off."
        ),
    )
    NO_HOLE_TO_SCORE = 409, _("That hole has not been played in this game, so it cannot be scored.")
    SCORED_MEANWHILE = (
        409,
        _("Other scores were saved for hole {hole} meanwhile. Yours are below: save them to replace those."),
    )
    SCORE_EMPTY = 400, _("{name} has no score yet. Type one, even if it is 0.")
    SCORE_NOT_WHOLE = (
        400,
        _("The score for {name} is not a whole number. Type one such as 12 or −5, or a sum such as 5+3."),
    )
    SCORE_OUT_OF_RANGE = 400, _("The score for {name} is out of range: a hole is {lowest} to {highest}.")


def opened(room: Room) -> Room:
    return replace(room, pad=Tally(room.options), opener_sat=True)


def keeps_score(room: Room, device: str | None) -> bool:
    """Whether this browser may write on it. Until the start, the one that opened it needs no name."""
    is_opening = device == room.opener and room.phase is Phase.LOBBY and device not in room.farewells
    return bool(room.players_on(device)) or is_opening or (device == room.opener and not room.players)


def add_name(room: Room, device: str, typed_name: str, now: float) -> Room:
    """During a game they start on the table's average."""
    pad = tally_of(room)
    if pad.rows and pad.is_over:
        raise Refused(Refusal.WRONG_PHASE, phase=room.phase)
    # Nobody else may sit down at a game that has begun.
    room = seating.add_person(replace(room, pad=Tally(pad.options)), device, typed_name, now)
    return replace(room, pad=pad.with_latecomer(room.players[-1].id) if pad.rows else pad)


def start(room: Room, holes: int | None) -> Room:
    if len(room.players) < MIN_PLAYERS:
        raise Refused(PadRefusal.TOO_FEW_NAMES)
    options = replace(room.options, holes=holes or room.options.holes)
    rows = tuple(Row(each.id) for each in room.players)
    return replace(hooks.BEFORE_GAME(room), options=options, pad=Tally(options, rows))


def score(room: Room, hole: int, typed: Sequence[str], was: str = "") -> Room:
    """`was` is the hole as the sender saw it, so that nobody overwrites scores unawares."""
    pad = tally_of(room)
    if not pad.can_score(hole):
        raise Refused(PadRefusal.NO_HOLE_TO_SCORE)
    players = room.players[: pad.seats_on(hole)]
    scores = tuple(read_score(text, each.name) for each, text in zip(players, typed, strict=False))
    if scores == pad.scores(hole):
        raise Stale
    if was != as_text(pad, hole):
        raise Refused(PadRefusal.SCORED_MEANWHILE, hole=hole)
    return _with_tally(room, pad.with_scores(hole, scores))


def as_text(pad: Tally, hole: int) -> str:
    return "_".join(map(str, pad.scores(hole)))


def end_early(room: Room) -> Room:
    pad = tally_of(room)
    return _with_tally(room, replace(pad, rows=cut_short(pad.rows, pad.holes_scored), ended_early=True))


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
    """`name` is whose it is, for the refusal. It may be a sum, and its digits those of any script."""
    text = pattern(_INVISIBLE).sub("", typed).strip()
    if not text:
        raise Refused(PadRefusal.SCORE_EMPTY, name=name)
    is_a_sum = len(text) <= MAX_TYPED and pattern(_SUM).fullmatch(text)
    terms = pattern(_TERM).findall(text) if is_a_sum else []
    # `regex` may know digits that are newer than Python's own tables.
    if not (terms and all(digits.isdecimal() for _, digits in terms)):
        raise Refused(PadRefusal.SCORE_NOT_WHOLE, name=name)
    score = sum(-int(digits) if minus else int(digits) for minus, digits in terms)
    if not LOWEST <= score <= HIGHEST:
        raise Refused(PadRefusal.SCORE_OUT_OF_RANGE, name=name, lowest=LOWEST, highest=HIGHEST)
    return score


def is_score(typed: str) -> bool:
    try:
        read_score(typed, "")
    except Refused:
        return False
    return True
