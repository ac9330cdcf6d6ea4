"""What the TV makes of a moment: a set piece for static/js/tv-staging.js, and words that stay."""

from collections.abc import Iterator, Sequence

from playnine.i18n import Listed, Message, Name, Words, _, ngettext
from playnine.moments import MomentKind, Mood, Size, When
from playnine.moments.moment import GOING_OUT
from playnine.room.model import Notice, Phase
from playnine.rules import Happened
from playnine.web.screens.cards import Avatar
from playnine.web.screens.course import spot_of, state_of_play
from playnine.web.screens.moments import Highlight
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import NewsItem, Table

from .frame import hole_heading

# The verdict, or the podium, says what their headlines would.
_PLAIN_RESULTS = (MomentKind.TOOK_HOLE, MomentKind.SHARED_HOLE, MomentKind.WON_GAME, MomentKind.SHARED_GAME)


class SetPiece(Piece):
    """Never shown where it is. The script copies it onto the screen once, when its time comes."""

    template = "tv/set_piece.html"
    # "sparkle" at a card, "stamp" over a seat, "banner" across the screen, or "title".
    form: str
    tone: str
    beat: int
    sound: str
    when: When = When.MOVE
    player: int | None = None
    slot: int | None = None
    avatar: Avatar | None = None
    above: Words | None = None
    heading: Message | None = None
    below: Message | None = None


class Staging(Part):
    template = "tv/staging.html"
    pieces: tuple[SetPiece, ...]


class Commentary(Piece):
    """A moment in words, which need no script and no motion."""

    template = "tv/commentary.html"
    headline: Message | None
    line: Message | None


def staging_of(table: Table) -> Staging:
    return Staging((*_announcements(table), *_moments(table)))


def commentary_on(moments: Sequence[Highlight]) -> Commentary | None:
    """One moment: the biggest, and of those the latest. Words about two would be read as about one."""
    told = [
        moment
        for moment in moments
        if moment.line or (moment.size > Size.SMALL and moment.kind not in _PLAIN_RESULTS)
    ]
    if not told:
        return None
    moment = max(told, key=lambda each: (each.size, list(When).index(each.when), bool(each.line)))
    if moment.kind in _PLAIN_RESULTS:
        return Commentary(None, moment.line)
    return Commentary(moment.headline if moment.line else moment.credited, moment.line)


def commentary_in_play(table: Table) -> Commentary | None:
    for beat in sorted({moment.beat for moment in table.moments}, reverse=True):
        if commentary := commentary_on([moment for moment in table.moments if moment.beat == beat]):
            return commentary
    if table.phase is not Phase.OPENING:
        return None
    return Commentary(state_of_play(table.hole, table.scorecard, table.options), None)


def _biggest(moments: Sequence[Highlight]) -> list[Highlight]:
    first: dict[tuple[int, When], Highlight] = {}
    for moment in moments:
        first.setdefault((moment.beat, moment.when), moment)
    return list(first.values())


def _announcements(table: Table) -> Iterator[SetPiece]:
    """What everybody must know, whether or not it is remarkable."""
    # In a lap, quick computer players may have made many moves since.
    for item in table.news if table.lap else table.recent:
        if item.kind == Notice.DEALT and table.phase is Phase.OPENING:
            yield _title(table, item)
        elif item.kind in (Happened.WENT_OUT, Happened.TURN_LIMIT) and table.last_turns:
            yield _last_turns(table, item)
            # One banner serves all who went out together.
            return


def _title(table: Table, dealt: NewsItem) -> SetPiece:
    return SetPiece(
        "title",
        "",
        dealt.beat,
        "title",
        above=hole_heading(table),
        heading=spot_of(table.hole, table.options.holes).name,
        below=state_of_play(table.hole, table.scorecard, table.options),
    )


def _last_turns(table: Table, item: NewsItem) -> SetPiece:
    out, all_out = table.went_out, tuple(Name(seat.name) for seat in table.seats if seat.went_out)
    is_several = len(all_out) > 1
    how = next((each for each in table.moments if each.kind in GOING_OUT[1:] and not is_several), None)
    if item.kind == Happened.TURN_LIMIT:
        heading = _("Fifty turns each!")
    elif is_several:
        heading = ngettext("{n} player went out!", "{n} players went out!", len(all_out))
    elif item.by_caddie:
        heading = _("The caddie went out for {name}!", name=Name(item.name or ""))
    else:
        heading = _("{name} went out!", name=Name(item.name or ""))
    return SetPiece(
        "banner",
        "out",
        item.beat,
        "out gasp" if how else "out",
        avatar=Avatar(out.colour, how.moods[0][1] if how else Mood.DELIGHT)
        if out and not is_several
        else None,
        above=Listed(all_out) if len(all_out) in (2, 3) else how.headline if how else None,
        heading=heading,
        below=_("One last turn each"),
    )


def _moments(table: Table) -> Iterator[SetPiece]:
    colours = {seat.id: seat.colour for seat in table.seats}
    untold = (*GOING_OUT, *_PLAIN_RESULTS)
    # The podium tells the game's result.
    is_over = table.phase is Phase.FINISHED
    moments = [
        each
        for each in table.moments
        if each.kind not in untold and not (is_over and each.when is When.STANDINGS)
    ]
    # In the opening, moments last for the whole phase.
    since = max((moment.beat for moment in moments), default=0) - 2
    for moment in _biggest(moments):
        if moment.beat >= since:
            yield _set_piece(moment, colours[moment.id], table.phase)


def _set_piece(moment: Highlight, colour: int, phase: Phase) -> SetPiece:
    mood = moment.moods[0][1]
    is_bad = mood is Mood.HORROR
    tone, beat, when = "woe" if is_bad else "joy", moment.beat, moment.when
    if moment.size is Size.SMALL:
        return SetPiece("sparkle", tone, beat, "", when, moment.id, moment.slot)
    # Nothing may cover the table during its last move.
    fills_screen = moment.size is Size.LARGE and (when is When.STANDINGS or phase is Phase.PLAYING)
    sound = "groan" if is_bad else "cheer" if moment.size is Size.LARGE else "applause"
    return SetPiece(
        "banner" if fills_screen else "stamp",
        tone,
        beat,
        sound,
        when,
        moment.id,
        moment.slot,
        Avatar(colour, mood),
        above=moment.whose if fills_screen else None,
        heading=moment.headline,
        below=moment.line if fills_screen else None,
    )
