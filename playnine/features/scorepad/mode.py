"""A scorepad's mode, and its actions."""

from collections.abc import Callable
from dataclasses import replace

from playnine.common.refusals import Refusal, Refused
from playnine.features.games import at_table
from playnine.room import hooks
from playnine.room.forms import settings
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.actions import ACTIONS, Action, Role
from playnine.room.model import Phase, Room
from playnine.room.modes import Mode
from playnine.rules.options import MAX_PLAYERS
from playnine.rules.tally import Tally
from playnine.store.formats.room_coherence import COUNTS, is_filled_in

from . import scores
from .scores import PadRefusal

_AS_AT_ANY_TABLE = (
    "move_up",
    "rename",
    "keep",
    "lock",
    "unlock",
    "tv_language",
    "hide_code",
    "show_code",
    "claim",
    "cancel_claim",
    "confirm_claim",
    "refuse_claim",
    "sit",
)
_STARTED = (Phase.PLAYING, Phase.FINISHED)
_SCORE_FIELDS = tuple(f"score_{seat}" for seat in range(MAX_PLAYERS))
Run = Callable[[Room, ActionForm, float], Room]


class PadMode(Mode):
    def applies_to(self, room: Room) -> bool:
        return room.pad is not None

    def action(self, name: str, usual: Action | None) -> Action | None:
        return usual if name in _AS_AT_ANY_TABLE else PAD_ACTIONS.get(name)

    def why_no_seat(self, room: Room) -> Refused | None:
        return Refused(PadRefusal.NAMES_ARE_FIXED) if scores.tally_of(room).rows else None

    def admits(self, room: Room, device: str | None) -> bool:
        return scores.keeps_score(room, device)

    def heard_from(self, room: Room, device: str) -> Room:
        """The phone that opened it runs it, whichever names it holds."""
        own = room.players_on(room.opener)
        return replace(room, host=own[0].id) if own and not room.is_host(room.opener) else room

    def tally(self, room: Room) -> Tally | None:
        return room.pad

    def is_coherent(self, room: Room) -> bool:
        pad = scores.tally_of(room)
        holes, firsts = range(1, pad.holes_scored + 1), [row.first_hole for row in pad.rows]
        return (
            room.game is None
            and pad.options == room.options
            and pad.holes_scored <= pad.options.holes
            and pad.corrections in COUNTS
            and [row.player for row in pad.rows] in ([], [player.id for player in room.players])
            and (not firsts or (firsts == sorted(firsts) and firsts[0] == 1))
            and all(
                is_filled_in(row, pad.holes_scored)
                and list(map(bool, row.results)) == [hole >= row.first_hole for hole in holes]
                and not (row.left and any(row.results))
                for row in pad.rows
            )
        )


def _filed(run: Run) -> Run:
    """For an action that changes the scores, so that a finished game is kept."""

    def filed(room: Room, form: ActionForm, now: float) -> Room:
        room = run(room, form, now)
        if scores.tally_of(room).rows:
            room = hooks.BEFORE_MOVE(room, form.device)
        return at_table.with_tally(room, form.device, form.seed, now)

    return filed


def _add_name(room: Room, form: ActionForm, now: float) -> Room:
    if not scores.keeps_score(room, form.device):
        raise Refused(Refusal.NOT_SEATED)
    return scores.add_name(room, form.device, form.text("name"), now)


def _may_add_name(room: Room, form: ActionForm) -> bool:
    has_room = len(room.players) < MAX_PLAYERS and (not room.locked or room.is_host(form.device))
    return has_room and room.phase is not Phase.FINISHED and scores.keeps_score(room, form.device)


def _remove(room: Room, form: ActionForm, now: float) -> Room:
    if not _may_remove(room, form):
        raise Refused(PadRefusal.NAMES_ARE_FIXED)
    return ACTIONS["remove"].run(room, form, now)


def _may_remove(room: Room, form: ActionForm) -> bool:
    return room.phase is Phase.LOBBY or room.player(form.target) is None


def _removes_another_phone(room: Room, form: ActionForm) -> bool:
    return all(player.id != form.target for player in room.players_on(form.device))


def _leave(room: Room, form: ActionForm, now: float) -> Room:
    if room.phase is not Phase.LOBBY and room.players_on(form.device):
        raise Refused(PadRefusal.NAMES_ARE_FIXED)
    return ACTIONS["leave"].run(room, form, now)


def _may_leave(room: Room, form: ActionForm) -> bool:
    is_guest = room.phase is Phase.LOBBY and not room.is_host(form.device) and bool(room.players)
    return is_guest or not scores.keeps_score(room, form.device)


def _score(room: Room, form: ActionForm, now: float) -> Room:
    hole = form.number("hole", Refusal.MALFORMED_FORM)
    typed = [form.text(field) for field in _SCORE_FIELDS]
    return scores.score(room, form.token.hole if hole is None else hole, typed, form.text("was"))


_SCORING = Action(_filed(_score), Role.PLAYER, _STARTED, fields=("hole", "was", *_SCORE_FIELDS))
PAD_ACTIONS: dict[str, Action] = {
    "add_seat": Action(_add_name, Role.ANYBODY, offered=_may_add_name, fields=("name",)),
    "remove": replace(ACTIONS["remove"], run=_remove, asks_first=_removes_another_phone, offered=_may_remove),
    "leave": Action(_leave, Role.ANYBODY, offered=_may_leave, fields=ACTIONS["leave"].fields),
    "start": replace(
        ACTIONS["start"], run=_filed(lambda room, form, now: scores.start(room, settings.holes_in(form)))
    ),
    # Neither goes stale with its hole: scores that come late are answered, and never dropped in silence.
    "score": replace(_SCORING, offered=lambda room, form: room.phase is Phase.PLAYING),
    "correct": _SCORING,
    "end": replace(ACTIONS["end"], run=_filed(lambda room, form, now: scores.end_early(room))),
    "rematch": replace(ACTIONS["rematch"], run=_filed(lambda room, form, now: scores.new_card(room))),
}
