"""One step of a hole's replay. It is made from that frame's public view, so it shows nothing to come."""

from collections.abc import Sequence
from typing import NamedTuple

from playnine.common.frozen import Frozen
from playnine.i18n import Message, Name, Words, _, pgettext
from playnine.room.model import Notice, Phase
from playnine.rules import Card, Happened, Options, Step, View, price
from playnine.rules.record import Frame
from playnine.web.screens.board import SeatData
from playnine.web.screens.cards import Avatar, Face, Slot, card_data, classes, face_of, rows_of
from playnine.web.screens.parts import Page
from playnine.web.screens.table import NewsItem
from playnine.web.words.cards import OFFER
from playnine.web.words.news import news_line

from .model import Entrant, FinishedGame
from .replays import luck_in, replayable
from .turning_points import turning_words


class Replay(NamedTuple):
    """All that a step is made from."""

    game: FinishedGame
    game_address: str
    hole: int
    frames: Sequence[Frame]

    def address(self, step: int) -> str:
        return f"{self.game_address}/{self.hole}" + (f"?step={step}" if step else "")

    def entrant(self, player: int) -> Entrant:
        return next(each for each in self.game.entrants if each.id == player)


class ReplayPile(Frozen):
    data: str
    face: Face


class ReplaySeat(Frozen):
    classes: str
    data: SeatData
    avatar: Avatar
    name: Name
    tag: Message | None
    strokes: Message
    rows: tuple[tuple[Slot, ...], ...]
    # In ready golf: the name, label and card of its offer, and of its hand.
    piles: tuple[tuple[str, Message, ReplayPile | None], ...]


class ReplayPage(Page):
    template = "features/games/replay.html"
    game: str
    address: str
    phase: Phase
    hole: int
    heading: Message
    classes: str
    seats: tuple[ReplaySeat, ...]
    back: Face
    deck_size: int
    lap: int
    # The name, label and card of each in the middle of the table. Ready golf has none.
    piles: tuple[tuple[str, Message, ReplayPile | None], ...]
    sentences: tuple[Message, ...]
    turning_point: Words | None
    step: int
    steps: int
    percent: int
    # Addresses, where there is somewhere to go.
    first: str | None
    previous: str | None
    next: str | None
    last: str | None
    to_turning_point: str
    # Each hole and its address, which this one lacks.
    holes: tuple[tuple[int, str | None], ...]


def replay_page(replay: Replay, step: int) -> ReplayPage:
    frame, last, game = replay.frames[step], len(replay.frames) - 1, replay.game_address
    view, options = frame.view, frame.view.options
    return ReplayPage(
        game=game,
        address=replay.address(step),
        phase=_phase(view.step),
        hole=replay.hole,
        heading=_heading(replay.hole, options),
        classes=classes(f"n{len(replay.frames[0].seated)}", "tall" if options.three_rows else "short"),
        seats=tuple(_seat(replay, step, seat) for seat in range(len(frame.seated))),
        back=face_of(None, options),
        deck_size=view.deck_size,
        lap=0 if view.step is Step.OVER else view.lap,
        piles=() if view.turns else _piles(view, view.turn),
        sentences=tuple(news_line(item, options) for item in _news(replay, frame)),
        turning_point=_turning_point(replay, step),
        step=step,
        steps=last,
        percent=round(100 * step / last),
        first=replay.address(0) if step else None,
        previous=replay.address(step - 1) if step else None,
        next=replay.address(step + 1) if step < last else None,
        last=replay.address(last) if step < last else None,
        to_turning_point=f"{replay.address(0)}/turning-point",
        holes=tuple(
            (hole, None if hole == replay.hole else f"{game}/{hole}") for hole in replayable(replay.game)
        ),
    )


def _turning_point(replay: Replay, step: int) -> Words | None:
    luck = luck_in(replay.game, replay.hole)
    if not (luck and luck.turn and luck.turn.step == step):
        return None
    return turning_words(replay.game, replay.hole, luck.turn)


def _phase(step: Step) -> Phase:
    return {Step.OPENING: Phase.OPENING, Step.OVER: Phase.SCORED}.get(step, Phase.PLAYING)


def _heading(hole: int, options: Options) -> Message:
    if hole > options.holes:
        return _("Replay of extra hole {hole}", hole=hole - options.holes)
    return _("Replay of hole {hole}", hole=hole)


def _piles(view: View, seat: int) -> tuple[tuple[str, Message, ReplayPile | None], ...]:
    turn = view.turn_of(seat)
    held, offer = ("held", _("In hand"), _pile(turn.held, view.options)), _pile(turn.offer, view.options)
    if view.turns:
        return ("offer", OFFER, offer), held
    return held, ("discard", pgettext("the pile", "Discard"), offer)


def _pile(card: Card | None, options: Options) -> ReplayPile | None:
    return ReplayPile(card_data(card), face_of(card, options)) if card else None


def _seat(replay: Replay, step: int, seat: int) -> ReplaySeat:
    frame, before = replay.frames[step], replay.frames[max(0, step - 1)]
    view, player, options = frame.view, frame.seated[seat], frame.view.options
    golfer, grid, phase = replay.entrant(player), view.grids[seat], _phase(view.step)
    row = next(each for each in replay.game.rows if each.player == player)
    is_over, has_turn = phase is Phase.SCORED, phase is Phase.PLAYING and seat in view.to_move()
    strokes, counted = price(grid).total, min(replay.hole - (not is_over), options.holes)
    is_best = is_over and strokes == min(price(each).total for each in view.grids)
    was = before.view.grids[before.seated.index(player)]
    placed = {event.slot for event in frame.events if event.seat == seat and event.kind is Happened.SWAPPED}
    looks = tuple(
        "changed" if card is not was[slot] or slot in placed else "" for slot, card in enumerate(grid)
    )
    went_out = (
        pgettext("a player who turned their last card up", "went out") if seat in view.all_out else None
    )
    return ReplaySeat(
        classes("seat", has_turn and "turn", is_best and "best"),
        SeatData(
            seat,
            golfer.name,
            row.strokes(counted),
            points=row.points(counted) if options.match_points else None,
            has_turn=has_turn,
            hole_score=strokes if is_over else None,
            place=None,
        ),
        Avatar(golfer.colour),
        Name(golfer.name),
        pgettext("the lowest score of a hole", "best") if is_best else went_out,
        (
            _("<unseen>scored </unseen>{strokes}") if is_over else _("<unseen>showing </unseen>{strokes}")
        ).filled(strokes=strokes),
        rows_of(grid, options, scored=is_over, looks=looks),
        _piles(view, seat) if view.turns and not is_over else (),
    )


def _news(replay: Replay, frame: Frame) -> list[NewsItem]:
    entry = frame.entry
    if entry is None:
        return [NewsItem(Notice.DEALT, 0, None, None, None, None, None)]
    mover = replay.entrant(entry.player)
    told = [] if entry.move else [NewsItem(Notice.LEFT, 0, entry.player, mover.name, None, None, None)]
    for event in frame.events:
        player = None if event.seat is None else frame.seated[event.seat]
        name = None if player is None else replay.entrant(player).name
        by_caddie = entry.stand_in and player == entry.player and not mover.level
        told.append(NewsItem(event.kind, 0, player, name, event.slot, event.card, event.other, by_caddie))
    return told
