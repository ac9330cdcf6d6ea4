"""The form for one hole's scores: the hole being played, or an earlier one to correct."""

from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

from playnine.frozen import Frozen
from playnine.i18n import Message, Name, _
from playnine.refusals import Refusal, Refused
from playnine.rules.tally import Tally
from playnine.web.present.board import Alert, SeatData, alert_of, seat_data
from playnine.web.present.cards import Avatar
from playnine.web.present.parts import Part
from playnine.web.present.phone.controls import Form
from playnine.web.present.phone.page import PlainPage
from playnine.web.present.phone.viewpoint import Viewpoint
from playnine.web.present.table import Seat

from .scores import MAX_TYPED, is_score, mark, tally_of

BAD_SCORES = (Refusal.SCORE_EMPTY, Refusal.SCORE_NOT_WHOLE, Refusal.SCORE_OUT_OF_RANGE)


class Draft(NamedTuple):
    hole: int
    # As typed, seat by seat.
    scores: tuple[str, ...]
    # The `mark` of the hole when the typing began.
    was: str

    @property
    def fields(self) -> tuple[tuple[str, str], ...]:
        return *((f"score_{seat}", text) for seat, text in enumerate(self.scores)), ("was", self.was)

    def with_score(self, seat: int, text: str) -> "Draft":
        return self._replace(scores=(*self.scores[:seat], text, *self.scores[seat + 1 :]))

    def address(self, here: str, **more: str | int) -> str:
        return f"{here}/hole/{self.hole}?{urlencode([*self.fields, *more.items()])}"


def draft_in(fields: Mapping[str, str], hole: int, seats: int) -> Draft:
    """Text is cut where it is already too long to be a score, so that it fits in an address."""
    scores = tuple(fields.get(f"score_{seat}", "").strip()[: MAX_TYPED + 1] for seat in range(seats))
    return Draft(hole, scores, fields.get("was", "")[: 5 * seats])


class Entry(Frozen):
    id: str
    seat: int
    data: SeatData
    avatar: Avatar
    name: Name
    note: Message | None
    text: str
    is_wrong: bool


class Sheet(Part):
    template = "pad/sheet.html"
    form: Form
    action: str
    hole: int
    was: str
    heading: Message
    entries: tuple[Entry, ...]
    save: Message


class SheetPage(PlainPage):
    template = "pad/sheet_page.html"
    alert: Alert | None
    sheet: Sheet


def as_saved(tally: Tally, hole: int) -> Draft:
    scores = tuple(map(str, tally.scores(hole))) or ("",) * len(tally.rows)
    return Draft(hole, scores, mark(tally, hole))


def sheet_of(phone: Viewpoint, draft: Draft, *, is_live: bool) -> Sheet:
    tally, hole = tally_of(phone.visit.room), draft.hole
    is_new = hole > tally.holes_scored
    return Sheet(
        Form(f"scores-{hole}", phone.visit.here, is_answered_in_place=is_live),
        "score" if is_new else "correct",
        hole,
        mark(tally, hole),
        (_("Scores for hole {hole}") if is_new else _("Correct hole {hole}")).filled(hole=hole),
        tuple(_entry(phone, tally, draft, seat) for seat in phone.table.seats),
        _("Save hole {hole}", hole=hole) if is_new else _("Save the correction"),
    )


def sheet_page(phone: Viewpoint, draft: Draft) -> SheetPage:
    refused = phone.visit.refused
    if refused is None and draft.was != mark(tally_of(phone.visit.room), draft.hole):
        refused = Refused(Refusal.SCORED_MEANWHILE, hole=draft.hole)
    sheet = sheet_of(phone, draft, is_live=False)
    return SheetPage(phone.visit.here, phone.address_of("rules"), alert_of(refused), sheet)


def _entry(phone: Viewpoint, tally: Tally, draft: Draft, seat: Seat) -> Entry:
    text, saved, refused = draft.scores[seat.position], tally.scores(draft.hole), phone.visit.refused
    total = _("Total {strokes}", strokes=seat.total) if tally.holes_scored else None
    return Entry(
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
