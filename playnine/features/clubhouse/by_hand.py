"""A keeper enters a past game, or corrects one that was played with real cards."""

import logging
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from flask import Blueprint, Response, request

from playnine.common.refusals import Refusal, Refused
from playnine.features.games.finding import find_game
from playnine.features.games.model import MOST_ROWS, FinishedGame, address_from, day_at
from playnine.room.people.names import tidy_name
from playnine.rules.options import MAX_HOLES
from playnine.web.http import identity
from playnine.web.http.responses import go_to, show

from .file.moving import new_address
from .finding import add_games, archive, check_keeper, kept_clubhouse, today_in
from .model import past
from .model.entries import Entry
from .model.house import Clubhouse
from .model.members import MemberFinder
from .model.past import HOLE_SCORES, TOTALS, PastScores, score_in
from .pages.game_form import fields_of, game_form
from .pages.shared import path_of
from .refusals import ClubRefusal

blueprint = Blueprint("by_hand", __name__)
log = logging.getLogger("playnine")


@blueprint.route("/clubhouse/<link>/add", methods=["GET", "POST"])
def add(link: str) -> Response:
    house = kept_clubhouse(link)
    if request.method != "POST":
        return show(game_form(house, None, {"date": today_in(house).isoformat(), "attempt": new_address()}))
    identity.check_post()
    try:
        game = past.seated(_typed_game(house), MemberFinder(house))[0]
        _add(house, replace(game, id=new_address(), home=house.id, origin=_origin_in_form(game)))
    except Refused as refused:
        return show(game_form(house, None, request.form, refused), refused)
    log.info("event=keeper action=add_game")
    return go_to(path_of(house, f"?season={game.day and game.day.year}"))


@blueprint.route("/clubhouse/<link>/correct/<game_id>", methods=["GET", "POST"])
def correct(link: str, game_id: str) -> Response:
    house, game = kept_clubhouse(link), find_game(game_id)
    if game.home != house.id:
        raise Refused(Refusal.NO_SUCH_GAME)
    if not game.is_scorepad:
        raise Refused(ClubRefusal.NOT_REAL_CARDS)
    if request.method != "POST":
        return show(game_form(house, game, fields_of(game, _day_of(house, game))))
    identity.check_post()

    def corrected(held: FinishedGame) -> FinishedGame:
        typed = _typed_game(house, held)
        after = past.corrected(held, typed, _day_of(house, held))
        if after is not held and request.form.get("edition") != str(held.edition):
            raise Refused(ClubRefusal.CORRECTED_MEANWHILE)
        # Two names may be one member's.
        past.seated(typed, MemberFinder(house))
        return after

    try:
        archive().counting.correct(house, game.id, corrected)
    except Refused as refused:
        is_warned = refused.reason is ClubRefusal.CORRECTED_MEANWHILE
        typed = request.form.to_dict() | ({"edition": str(game.edition)} if is_warned else {})
        return show(game_form(house, game, typed, refused), refused)
    log.info("event=keeper action=correct_game")
    return go_to(f"/game/{game.id}")


def _add(house: Clubhouse, game: FinishedGame) -> None:
    def with_game(house: Clubhouse, entries: list[Entry]) -> tuple[Clubhouse, Sequence[Entry]]:
        check_keeper(house)
        if any(entry.origin == game.origin for entry in entries):
            return house, entries
        new = past.listed([game], roll := MemberFinder(house))
        return roll.house, [*entries, *new]

    add_games(house, [game], with_game)


def _origin_in_form(game: FinishedGame) -> str:
    """The same for a form that is sent twice, but not for two games that happened to end alike."""
    attempt = request.form.get("attempt") or new_address()
    return address_from(attempt, past.origin_of(game, game.day or past.FIRST_DAY))


def _day_of(house: Clubhouse, game: FinishedGame) -> date:
    return game.day or day_at(game.finished_at, house.utc_offset)


def _typed_game(house: Clubhouse, held: FinishedGame | None = None) -> FinishedGame:
    """What the form cannot say, such as house rules or who came late, stays as it is in `held`."""
    form = request.form
    if not (typed := form.get("date", "").strip()):
        raise Refused(ClubRefusal.NO_DATE)
    try:
        day = date.fromisoformat(typed)
    except ValueError:
        raise Refused(ClubRefusal.BAD_DATE, value=typed[: past.LONGEST_QUOTED]) from None
    cards = [card for seat in range(MOST_ROWS) if (card := _card(form, seat, held))]
    if held is None:
        return past.past_game(day, cards, today_in(house))
    played = max((len(card.holes) for card in cards), default=0)
    if held.totals_of is None:
        holes = held.options.holes if played in (0, min(held.holes_scored, held.options.holes)) else 0
    else:
        holes = 0 if played else held.totals_of
    return past.past_game(day, cards, today_in(house), holes, held.options.variations)


def _card(form: Mapping[str, str], seat: int, held: FinishedGame | None) -> PastScores | None:
    name, total = (form.get(f"{field}_{seat}", "").strip() for field in ("name", "total"))
    holes = [form.get(f"hole_{seat}_{hole}", "").strip() for hole in range(1, MAX_HOLES + 1)]
    while holes and not holes[-1]:
        holes.pop()
    if not name:
        if total or holes:
            raise Refused(ClubRefusal.NO_NAME)
        return None
    name = tidy_name(name)
    scores = tuple(score_in(each, name, HOLE_SCORES) if each else None for each in holes)
    card = PastScores(name, scores, score_in(total, name, TOTALS) if total else None)
    if held is None or seat >= len(held.rows):
        return card
    row, length = held.rows[seat], held.options.holes
    if is_late := row.first_hole > 1 and scores[:1] == (None,):
        card = card._replace(total=row.starting_strokes + sum(filter(None, scores))) if not total else card
    extra = tuple(each.strokes for each in row.results[length:] if each)
    level = held.entrants[seat].level
    return card._replace(
        is_late=is_late, left=row.left, level=level, points=row.points(length), extra_holes=extra
    )
