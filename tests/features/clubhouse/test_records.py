"""The ladder and the records: what they add up, and what must not spoil them."""

import json
from dataclasses import replace

import pytest

from playnine.features.clubhouse.model import house as model
from playnine.features.clubhouse.model.feats import Feat
from playnine.features.clubhouse.model.tally import Rivalry
from playnine.features.clubhouse.storage import counting
from playnine.features.clubhouse.table import hands
from playnine.features.clubhouse.table.model import ChosenClub, with_club
from playnine.features.games.model import Split
from playnine.moments import MomentKind
from playnine.room import play
from tests.support.clubs import DAY, archive_of, clubhouse_with, history, ladder_on, made_game
from tests.support.scenes import NOW, advance, device, lobby

FIRST = made_game(0, {"Ann": [4, 10], "Bo": [8, 20]})
STUNNING = {"Ann": [30, 30], "Bo": [-20, -20]}


def records_of(house):
    records = house.tally.leagues[""].records
    return {each.feat: (house.member(each.member).name, each.figure) for each in records if each.holes < 3}


def with_the_caddie(game):
    return replace(game, entrants=tuple(replace(each, caddie_holes=(1, 2)) for each in game.entrants))


@pytest.mark.parametrize(
    "game",
    [
        made_game(1, STUNNING, wilds=True),
        made_game(1, STUNNING, ready_golf=True),
        made_game(1, STUNNING, levels={"Bo": "pro"}),
        made_game(1, STUNNING | {"Chip": [5, 5]}, levels={"Chip": "rookie"}),
        made_game(1, STUNNING, holes=9, ended_early=True),
        with_the_caddie(made_game(1, STUNNING)),
        made_game(1, {"Ann": [10], "Bo": [4]}),
    ],
    ids=[
        "house rules",
        "ready golf",
        "a computer",
        "beside a computer",
        "unfinished",
        "the caddie",
        "equalled, and shorter",
    ],
)
def test_an_unlike_game_counts_on_the_ladder_and_takes_no_record(site, game):
    house = clubhouse_with(site, [FIRST, game])
    league = house.tally.leagues[""]
    held = {feat: (each.member, each.figure) for feat in Feat if (each := league.record(feat, 2))}
    assert held == {
        Feat.BEST_GAME: (1, 14),
        Feat.BEST_HOLE: (1, 4),
        Feat.BIGGEST_WIN: (1, 14),
        Feat.WORST_HOLE: (2, 20),
    }
    assert house.tally.standings[1].games == 2 and len(house.members) == 2


def test_a_like_game_takes_the_records_and_adds_to_the_head_to_head(site):
    tied = made_game(2, {"ann": [5, 5], "Bo": [5, 5]})
    house = clubhouse_with(site, [FIRST, made_game(1, STUNNING, rotate=True), tied])
    assert records_of(house)[Feat.BEST_GAME] == ("Bo", -40)
    assert house.tally.standings[1].rivals == {2: Rivalry(1, 1, 1)}
    page = site.browser().get(f"/clubhouse/{house.link}")
    assert ladder_on(page) == {"Bo": (3, 2), "Ann": (3, 2)}
    assert [cell.get_text() for cell in page.soup.select("td.average")] == ["−0.3", "14.0"]


def test_counting_a_game_again_changes_nothing_wherever_its_entry_is(site):
    games = list(history(145, holes=1))
    house, archive = clubhouse_with(site, games), archive_of(site)
    assert len(house.spines) == 1
    for game in (games[0], games[99], games[-1]):
        assert archive.counting.count(house.id, game.id).game == game.id
    assert archive.counting.count(clubhouse_with(site, [], "Another").id, games[0].id) is None
    assert archive.clubhouses.get(house.id) == house
    reader = site.browser()
    pages = [reader.get(f"/clubhouse/{house.link}/games?page={number}") for number in (1, 2, 3)]
    listed = [each["href"] for page in pages for each in page.soup.select("a[data-game]")]
    assert listed == [f"/game/{game.id}" for game in reversed(games)]
    assert len(reader.get(f"/clubhouse/{house.link}/member/1").soup.select(".form-chart circle")) == 29


def test_only_the_newest_games_keep_replays_and_a_full_clubhouse_counts_no_more(site, monkeypatch):
    monkeypatch.setattr(counting, "GAMES_WITH_REPLAYS", 2)
    monkeypatch.setattr(model, "MAX_GAMES", 3)
    games = [made_game(number, STUNNING, replays=("x",)) for number in range(4)]
    house = clubhouse_with(site, games)
    stored = [archive_of(site).games.get(game.id) for game in games]
    assert [(bool(each.replays), bool(each.home)) for each in stored] == [(0, 1), (1, 1), (1, 1), (1, 0)]
    assert "is full" in site.browser().get(f"/clubhouse/{house.link}").text


def test_luck_and_skill_are_charted_once_they_are_stored(site):
    game = replace(FIRST, replays=("x", "x"))
    link = f"/clubhouse/{clubhouse_with(site, [game]).link}"
    page = site.browser().get(link)
    assert page.soup.select_one("a[data-luck][hidden]")["href"] == f"/game/{game.id}/luck"
    assert not page.soup.select(".fortunes")
    splits = (Split(0, 50, 30, 2), Split(1, -24, 10, 2))
    archive_of(site).games.amend(game.id, lambda game: replace(game, splits=splits))
    page = site.browser().get(link)
    rows = [" ".join(row.get_text().split()) for row in page.soup.select(".fortunes tbody tr")]
    assert rows == ["Bo cost 1.2 0.5", "Ann saved 2.5 1.5"] and not page.soup.select("a[data-luck]")


@pytest.mark.parametrize(("margin", "has_played", "is_told"), [(1, 1, True), (0, 1, False), (1, 0, False)])
def test_a_record_is_a_moment_only_if_it_falls_in_a_game_that_counts(site, margin, has_played, is_told):
    begun = play.start(lobby(2, holes=1), "seed", NOW)
    best = min(row.strokes(1) for row in advance(begun, lambda room: room.game.is_over).game.rows)
    tie = ChosenClub("h", "l", "Club", holders=(device(0),), best_hole=best + margin, best_game=best + margin)
    room = hands.played_in_person(with_club(begun, tie=tie), device(0 if has_played else 1))
    room = advance(room, lambda room: room.game.is_over)
    told = {each.kind: each.figure for each in room.story.moments if each.kind.startswith("record")}
    assert told == (dict.fromkeys((MomentKind.RECORD_HOLE, MomentKind.RECORD_GAME), best) if is_told else {})
    site.put(room)
    text = site.browser("tv", "/tv/KRTV").page.text
    assert ("A record round!" in text, "A record hole!" in text) == (is_told, is_told)


def best_hole_holders(site, path):
    plaques = site.browser().get(path).soup.select(".honours-board li")
    best = next(each for each in plaques if "Best hole" in each.h4.text)
    return [person.text.strip() for person in best.select(".person")]


def test_a_record_is_shared_until_it_is_beaten(site):
    games = [made_game(0, {"Ann": [2], "Bo": [2]}), made_game(1, {"Ann": [2], "Cy": [2]})]
    house, archive = clubhouse_with(site, games), archive_of(site)
    for page in ("", "/member/2"):
        assert best_hole_holders(site, f"/clubhouse/{house.link}{page}") == ["Ann", "Bo", "Cy"]
    archive.games.put(better := made_game(2, {"Ann": [2], "Bo": [1]}))
    archive.counting.count(house.id, better.id)
    assert best_hole_holders(site, f"/clubhouse/{house.link}") == ["Bo"]


def test_a_record_that_the_last_release_gave_to_one_holder_is_shared_out(site):
    house, items = clubhouse_with(site, [made_game(0, {"Ann": [2], "Bo": [2]})]), site.store.items
    item = items.latest("clubhouse", house.id)
    stored = json.loads(item.body)["clubhouse"]
    league = stored["tally"]["leagues"][""]
    league["records"] = [each for each in league["records"] if each["member"] == 1]
    older = item._replace(body=json.dumps({"format": 1, "clubhouse": stored}).encode())
    items.replace("clubhouse", house.id, older, replacing=item, lifetime=9 * DAY)
    site.clock.now += DAY
    assert best_hole_holders(site, f"/clubhouse/{house.link}") == ["Ann", "Bo"]
