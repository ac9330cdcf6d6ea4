"""The form for a past game, which also corrects one."""

from collections.abc import Mapping
from datetime import date

from playnine.common.frozen import Frozen
from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.games.model import MOST_ROWS, FinishedGame
from playnine.i18n import Message, Words, _
from playnine.rules.options import MAX_HOLES, MAX_PLAYERS
from playnine.web.pages.common import Link, tab_title
from playnine.web.screens.board import Alert, alert_of
from playnine.web.screens.parts import Page

from .shared import path_of, way_home

SEATS_SHOWN = 4
NAMES_OFFERED = 50


class TypedCard(Frozen):
    seat: int
    name: str
    total: str
    holes: tuple[str, ...]


class GameForm(Page):
    template = "features/clubhouse/game_form.html"
    title: Words
    heading: Message
    home: Link
    alert: Alert | None
    path: str
    hidden: tuple[tuple[str, str], ...]
    date: str
    cards: tuple[TypedCard, ...]
    # Empty ones, which are folded away.
    more_cards: tuple[TypedCard, ...]
    names: tuple[str, ...]


def game_form(
    house: Clubhouse, game: FinishedGame | None, typed: Mapping[str, str], refused: Refused | None = None
) -> GameForm:
    heading = _("Correct this game") if game else _("Add a past game")
    cards = [_card(typed, seat) for seat in range(MOST_ROWS)]
    used = max((each.seat + 1 for each in cards if each.name or each.total or any(each.holes)), default=0)
    shown = used if game else max(used, SEATS_SHOWN)
    return GameForm(
        tab_title(heading),
        heading,
        way_home(house),
        alert_of(refused),
        path_of(house, f"/correct/{game.id}" if game else "/add"),
        tuple((name, typed[name]) for name in ("attempt", "edition") if name in typed),
        typed.get("date", ""),
        tuple(cards[:shown]),
        tuple(cards[shown:MAX_PLAYERS]),
        tuple(member.name for member in house.members[:NAMES_OFFERED]),
    )


def fields_of(game: FinishedGame, day: date) -> dict[str, str]:
    """A total that comes from holes is left empty, so that correcting a hole is enough."""
    fields = {"date": day.isoformat(), "edition": str(game.edition)}
    for seat, (entrant, row) in enumerate(zip(game.entrants, game.rows, strict=True)):
        scores = {hole: str(each.strokes) for hole, each in enumerate(row.results, 1) if each}
        if scores:
            fields[f"name_{seat}"] = entrant.name
        if game.totals_of is None:
            fields |= {f"hole_{seat}_{hole}": scores[hole] for hole in scores if hole <= game.options.holes}
        else:
            fields[f"total_{seat}"] = scores.get(1, "")
    return fields


def _card(typed: Mapping[str, str], seat: int) -> TypedCard:
    holes = tuple(typed.get(f"hole_{seat}_{hole}", "") for hole in range(1, MAX_HOLES + 1))
    return TypedCard(seat, typed.get(f"name_{seat}", ""), typed.get(f"total_{seat}", ""), holes)
