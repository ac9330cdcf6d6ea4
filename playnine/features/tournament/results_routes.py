"""The scores by the hall's code, the page that lasts, and the form that keeps it in a clubhouse."""

from contextlib import suppress

from flask import Blueprint, Response, request

from playnine.common.refusals import Refused
from playnine.features.clubhouse import finding
from playnine.features.clubhouse.file import moving
from playnine.features.clubhouse.model.house import MAX_GAMES, Clubhouse
from playnine.features.clubhouse.model.keepers import tidy_clubhouse_name
from playnine.features.clubhouse.refusals import ClubRefusal
from playnine.features.clubhouse.table.routes import chosen_in_form, own_clubhouse_named
from playnine.features.games.finding import read_address
from playnine.room.model import Room
from playnine.service.rooms import NoSuchRoom
from playnine.store.base import DamagedRoom, NewerRoom
from playnine.store.kept import Kept
from playnine.web.context import context
from playnine.web.http import identity
from playnine.web.http.responses import go_to, show, spreadsheet_of, typed_before

from . import keeping
from .model import RESULTS, TOURNAMENT, Results
from .refusals import TournamentRefusal
from .rounds import results_of
from .routes import own_table
from .screens.results import home_of, results_page, spreadsheet_rows

blueprint = Blueprint("tournament_results", __name__)

_FILE = "play-nine-tournament.csv"


def scorecard(hall: Room) -> Response:
    pulse = f"/play/{(own_table(hall) or hall).code}/pulse" if hall.players_on(identity.device()) else None
    return show(results_page(results_of(hall), hall=hall, pulse=pulse))


def spreadsheet(hall: Room) -> Response:
    return spreadsheet_of(spreadsheet_rows(results_of(hall)), _FILE, for_programs=True)


@blueprint.get("/tournament/<address>")
def page(address: str) -> Response:
    return _page(_find(address))


@blueprint.get("/tournament/<address>.csv")
def lasting_spreadsheet(address: str) -> Response:
    return spreadsheet_of(spreadsheet_rows(_find(address)), _FILE)


@blueprint.post("/tournament/<address>")
def keep(address: str) -> Response:
    """Sent again, it carries on in the clubhouse that it first chose."""
    identity.check_post()
    results, service = _find(address), context().service
    try:
        if not _is_organiser(results):
            raise Refused(TournamentRefusal.ORGANISER_ONLY)
        if not keeping.games_of(results):
            raise Refused(ClubRefusal.NOTHING_TO_KEEP)
        if _home(results) is None:
            results = keeping.give_home(service, results, _chosen_house(results))
    except Refused as refused:
        return _page(results, refused)
    answer = go_to(f"/tournament/{results.id}")
    if not keeping.count_games(service, results):
        answer.status_code = 307
    elif _hall(results):
        service.change(results.code, None, lambda hall, now: keeping.with_kept(hall, results))
    return answer


def _chosen_house(results: Results) -> str:
    """A name that one of this browser's clubhouses has means that one."""
    typed = request.form.get("clubhouse_name", "")
    if chosen := chosen_in_form() or own_clubhouse_named(typed):
        house = finding.archive().clubhouses.latest(chosen.house)
        if house is None or house.size + len(keeping.games_of(results)) > MAX_GAMES:
            raise Refused(TournamentRefusal.CLUBHOUSE_FULL, name=chosen.name)
        return chosen.house
    name = tidy_clubhouse_name(typed)
    finding.check_new_clubhouse()
    key, now = identity.rescue_key_of(identity.secret()), context().service.clock()
    house = moving.found(finding.archive(), name, identity.device(), key, now, results.id)
    finding.count_new_clubhouse()
    return house.id


def _page(results: Results, refused: Refused | None = None) -> Response:
    houses, home = [house for house, _link in finding.own_clubhouses()], _home(results)
    is_done = home is not None and results.games_counted == len(keeping.games_of(results))
    may_keep = not is_done and bool(keeping.games_of(results)) and _is_organiser(results)
    typed = typed_before(refused).get("clubhouse_name", "")
    shown = home_of(results, home, houses, typed, refused, may_keep=may_keep)
    hall, device = _hall(results), identity.device()
    # The page's address may be passed on, and must not give the code away.
    is_there = hall is not None and (hall.is_host(device) or bool(hall.players_on(device)))
    return show(results_page(results, home=shown, leads_back=is_there), refused)


def _home(results: Results) -> Clubhouse | None:
    return finding.archive().clubhouses.latest(results.home) if results.home else None


def _is_organiser(results: Results) -> bool:
    """At the finish or, while the hall still shows it, now."""
    if results.organiser == identity.device():
        return True
    hall = _hall(results)
    return hall is not None and hall.is_host(identity.device()) and results_of(hall).id == results.id


def _hall(results: Results) -> Room | None:
    """The tournament that has its code now, which may be a later one."""
    with suppress(NoSuchRoom, DamagedRoom, NewerRoom):
        hall = context().service.peek(results.code)
        return hall if TOURNAMENT.of(hall) else None
    return None


def _find(typed: str) -> Results:
    if (address := read_address(typed)) and (found := Kept(context().service.store, RESULTS).get(address)):
        return found
    raise Refused(TournamentRefusal.NO_SUCH_RESULTS)
