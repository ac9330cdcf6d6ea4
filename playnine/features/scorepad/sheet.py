"""The form for one hole's scores: the hole being played, or an earlier one to correct."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from urllib.parse import urlencode

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.i18n import Message, Name, _
from playnine.room.model import Room
from playnine.rules.options import MAX_PLAYERS
from playnine.rules.tally import Tally
from playnine.store.formats.in_room import Attachment
from playnine.web.phone.controls import Form
from playnine.web.phone.page import PlainPage
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.board import Alert, SeatData, alert_of, seat_data
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Part
from playnine.web.screens.table import Seat

from .scores import MAX_TYPED, PadRefusal, as_text, is_score, keeps_score, tally_of

BAD_SCORES = (PadRefusal.SCORE_EMPTY, PadRefusal.SCORE_NOT_WHOLE, PadRefusal.SCORE_OUT_OF_RANGE)


@dataclass(frozen=True, slots=True)
class Draft:
    hole: int
    # As typed, seat by seat.
    scores: tuple[str, ...]
    # The hole as it was saved when the typing began.
    was: str

    @property
    def fields(self) -> tuple[tuple[str, str], ...]:
        return *((f"score_{seat}", text) for seat, text in enumerate(self.scores)), ("was", self.was)

    def with_score(self, seat: int, text: str) -> "Draft":
        return replace(self, scores=(*self.scores[:seat], text, *self.scores[seat + 1 :]))

    def address(self, here: str, **more: str | int) -> str:
        return f"{here}/hole/{self.hole}?{urlencode([*self.fields, *more.items()])}"


def draft_in(fields: Mapping[str, str], hole: int, seats: int) -> Draft:
    """Text is cut where it is already too long to be a score, so that it fits in an address."""
    scores = tuple(fields.get(f"score_{seat}", "").strip()[: MAX_TYPED + 1] for seat in range(seats))
    return Draft(hole, scores, fields.get("was", "")[: 5 * seats])


@dataclass(frozen=True, slots=True)
class Drafts:
    """What each browser had typed for the hole being played when it went to another page."""

    game: int
    by_device: dict[str, Draft]


DRAFTS = Attachment("pad_drafts", Drafts, released=1)


class ScoreField(Frozen):
    id: str
    seat: int
    data: SeatData
    avatar: Avatar
    name: Name
    note: Message | None
    text: str
    is_wrong: bool


class Sheet(Part):
    template = "features/scorepad/sheet.html"
    form: Form
    action: str
    hole: int
    was: str
    heading: Message
    entries: tuple[ScoreField, ...]
    save: Message
    # Under which a script keeps what is typed, and the hole to offer a page with no script.
    name: str
    last_scored: int


class Corrections(Part):
    template = "features/scorepad/corrections.html"
    # Each scored hole, the address of its form, and its scores.
    holes: tuple[tuple[int, str, str], ...]


class SheetPage(PlainPage):
    template = "features/scorepad/sheet_page.html"
    alert: Alert | None
    sheet: Sheet
    others: Corrections | None


def with_draft(room: Room, device: str, draft: Draft) -> Room:
    if not keeps_score(room, device) or draft.hole != tally_of(room).holes_scored + 1:
        return room
    kept = DRAFTS.of(room)
    others = kept.by_device if kept and kept.game == room.game_number else {}
    current = {each: other for each, other in others.items() if other.hole == draft.hole}
    return DRAFTS.put(room, Drafts(room.game_number, current | {device: draft}))


def kept_draft(room: Room, device: str) -> Draft:
    """For the hole being played."""
    blank, kept = as_saved(tally_of(room), tally_of(room).number), DRAFTS.of(room)
    draft = kept.by_device.get(device) if kept and kept.game == room.game_number else None
    return draft if draft and draft.hole == blank.hole else blank


def as_saved(tally: Tally, hole: int) -> Draft:
    scores = tuple(map(str, tally.scores(hole))) or ("",) * tally.seats_on(hole)
    return Draft(hole, scores, as_text(tally, hole))


def sheet_of(phone: Viewpoint, draft: Draft, *, is_live: bool) -> Sheet:
    tally, hole = tally_of(phone.visit.room), draft.hole
    is_new = hole > tally.holes_scored
    return Sheet(
        Form(f"scores-{hole}", phone.visit.here, is_answered_in_place=is_live),
        "score" if is_new else "correct",
        hole,
        as_text(tally, hole),
        (_("Scores for hole {hole}") if is_new else _("Correct hole {hole}")).filled(hole=hole),
        tuple(_entry(phone, tally, draft, seat) for seat in phone.table.seats[: tally.seats_on(hole)]),
        _("Save hole {hole}", hole=hole) if is_new else _("Save the correction"),
        f"{phone.visit.room.key}.{phone.table.game_number}",
        tally.holes_scored if is_live else 0,
    )


def sheet_page(phone: Viewpoint, draft: Draft) -> SheetPage:
    refused = phone.visit.refused
    if refused is None and draft.was != as_text(tally_of(phone.visit.room), draft.hole):
        refused = Refused(PadRefusal.SCORED_MEANWHILE, hole=draft.hole)
    sheet = sheet_of(phone, draft, is_live=False)
    return SheetPage(
        phone.visit.here, phone.address_of("rules"), alert_of(refused), sheet, corrections_of(phone)
    )


def corrections_of(phone: Viewpoint) -> Corrections | None:
    holes = range(1, phone.table.scorecard.played + 1)
    if not (holes and phone.may("correct")):
        return None
    here, tally = phone.visit.here, tally_of(phone.visit.room)
    return Corrections(tuple((hole, f"{here}/hole/{hole}", as_text(tally, hole)) for hole in holes))


def _entry(phone: Viewpoint, tally: Tally, draft: Draft, seat: Seat) -> ScoreField:
    text, saved, refused = (
        (*draft.scores, *[""] * MAX_PLAYERS)[seat.position],
        tally.scores(draft.hole),
        phone.visit.refused,
    )
    total = _("Total {strokes}", strokes=seat.total) if tally.holes_scored else None
    return ScoreField(
        # Another hole has other fields, so that a live page carries no typing over to it.
        f"score-{draft.hole}-{seat.position}",
        seat.position,
        seat_data(seat, phone.table),
        Avatar(seat.colour),
        Name(seat.name),
        # Translators: under a name, the score that the scorecard has for a hole being corrected.
        _("Saved as {strokes}", strokes=saved[seat.position]) if saved else total,
        text,
        is_wrong=refused is not None and refused.reason in BAD_SCORES and not is_score(text),
    )
