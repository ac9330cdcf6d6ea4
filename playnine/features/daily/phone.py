"""The daily course on a phone: which attempt this is, and at its end the score against par."""

from playnine.common.frozen import Frozen
from playnine.i18n import Dated, Joined, Message, Ordinal, _, ngettext, pgettext
from playnine.room.model import Daily, Phase, Room
from playnine.web.phone.controls import GOLD
from playnine.web.phone.tips import Tip
from playnine.web.phone.viewpoint import Viewpoint
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.sharing import Share
from playnine.web.screens.slots import FeatureSlot, Screens
from playnine.web.screens.table import Table

from . import mode
from .results import Standing

# Under a result: how other people did.
COMPANY: FeatureSlot[Viewpoint, Piece] = FeatureSlot()

# A hole under par, level with it, and over. The shapes differ too, for whoever cannot tell the colours.
_SIGNS = {-1: "🟢", 0: "⬜", 1: "🔺"}


class HoleAgainstPar(Frozen):
    number: int
    strokes: int | None
    par: int
    is_under: bool


class Practice(Frozen):
    day: str
    name: str


class DailyResult(Part):
    template = "features/daily/result.html"
    par: int
    title: Message
    heading: Message
    holes: tuple[HoleAgainstPar, ...]
    strokes: int | None
    standing: Message
    # It holds only signs and a score against par, so it gives no card away.
    share: Share | None
    practice: Practice | None
    among_everybody: Message | None
    company: tuple[Piece, ...]


class DailyScreens(Screens):
    def during_hole(self, phone: Viewpoint) -> tuple[Part | None, ...]:
        return (daily_remark(phone),)

    def after_hole(self, phone: Viewpoint) -> tuple[Part | None, ...]:
        return (daily_result(phone),)

    def is_listed(self, room: Room) -> bool:
        return bool(room.daily and room.daily.counts)

    def goes_on(self, table: Table) -> bool:
        return table.phase is not Phase.FINISHED


def daily_remark(phone: Viewpoint) -> Tip | None:
    """Before the first flip, while there is still time to take it seriously."""
    attempt, table = phone.visit.room.daily, phone.table
    if attempt is None or table.phase is not Phase.OPENING or table.hole > 1:
        return None
    if attempt.counts:
        words = _(
            "<b>Daily course, {day}.</b> This first attempt is the one that counts.", day=Dated(attempt.day)
        )
    else:
        words = _(
            "<b>Daily course, {day}.</b> This is practice: your first attempt stands.", day=Dated(attempt.day)
        )
    return Tip(words)


def daily_result(phone: Viewpoint) -> DailyResult | None:
    room, attempt, you = phone.visit.room, phone.visit.room.daily, phone.you
    if attempt is None or you is None or phone.table.phase is not Phase.FINISHED:
        return None
    scores = [
        cell.strokes
        for line in phone.table.scorecard.lines
        if line.id == you.id
        for cell in line.cells
        if cell
    ]
    par, is_whole = sum(attempt.pars), mode.was_played_out(room)
    is_open = mode.is_today_somewhere(attempt.day, phone.visit.now)
    return DailyResult(
        par,
        _("Daily course, {day}", day=Dated(attempt.day)),
        _against_par(you.total - par) if is_whole else _("Not finished"),
        tuple(_hole(number, scores, attempt) for number in range(1, len(attempt.pars) + 1)),
        you.total if is_whole else None,
        _standing(attempt, mode.streak(room)),
        _share(phone, attempt, scores) if is_whole else None,
        Practice(attempt.day.isoformat(), you.name) if is_open else None,
        _among_everybody(phone.visit.found(Standing)),
        COMPANY(phone),
    )


def _among_everybody(standing: Standing | None) -> Message | None:
    if standing is None:
        return None
    return ngettext(
        "You are {place} of {n} player on this course so far.",
        "You are {place} of {n} players on this course so far.",
        standing.players,
        place=Ordinal(standing.place),
    )


def _hole(number: int, scores: list[int], attempt: Daily) -> HoleAgainstPar:
    par = attempt.pars[number - 1]
    if number > len(scores):
        return HoleAgainstPar(number, None, par, False)
    return HoleAgainstPar(number, scores[number - 1], par, scores[number - 1] < par)


def _against_par(over: int) -> Message:
    if over == 0:
        return _("Level with par")
    return (
        ngettext("{n} over par", "{n} over par", over)
        if over > 0
        else ngettext("{n} under par", "{n} under par", -over)
    )


def _standing(attempt: Daily, streak: int) -> Message:
    if not attempt.counts:
        return _("Practice: your first attempt stands.")
    if streak == 0:
        return _("Only a finished course adds to a streak.")
    return ngettext("Streak: {n} day", "Streak: {n} days", streak)


def _share(phone: Viewpoint, attempt: Daily, scores: list[int]) -> Share:
    signs = "".join(_SIGNS[(own > par) - (own < par)] for own, par in zip(scores, attempt.pars, strict=True))
    streak = mode.streak(phone.visit.room)
    lines = (
        _("Play Nine daily course, {day}", day=Dated(attempt.day)),
        Joined((signs, _against_par(sum(scores) - sum(attempt.pars)))),
        _standing(attempt, streak) if attempt.counts else _("A practice round"),
    )
    button = pgettext("a score, with friends", "Share")
    return Share(
        f"{phone.visit.base}/", lines, shows_lines=True, shows_address=False, button=button, look=GOLD
    )
