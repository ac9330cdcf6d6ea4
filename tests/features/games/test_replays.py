"""A finished game's replays, and its luck and skill."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from unittest.mock import patch

import pytest

from playnine.bots.caddie import analyse, swings
from playnine.common import batches
from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games import analyst
from playnine.features.games.luck_page import why_they_won
from playnine.features.games.replays import replayed
from playnine.i18n import Name
from playnine.i18n.language import ENGLISH
from playnine.room import play
from playnine.room.people import seating
from playnine.web.screens.cards import card_data
from tests.support.clubs import founded, link_on
from tests.support.scenes import MOMENTS, NOW, advance, scene


@cache
def finished(players=2, holes=2, **rules):
    return scene("finished", players, holes=holes, **rules)


class Game:
    def __init__(self, site, room):
        site.put(room)
        self.browser = site.browser(0, at="/play/KRTV")
        self.address = link_on(self.browser.page, "game")
        self.archive = Archive(site.store, site.clock)
        self.id = self.address.rpartition("/")[2]

    @property
    def stored(self):
        return self.archive.games.get(self.id)

    def get(self, path=""):
        return self.browser.get(self.address + path)

    def change(self, **fields):
        self.archive.games.amend(self.id, lambda game: replace(game, **fields))

    def steps(self, hole):
        pages = [self.get(f"/{hole}")]
        while link := pages[-1].find("//a[@rel='next']/@href"):
            pages.append(self.browser.get(link))
        return pages


@pytest.fixture
def game(site):
    return Game(site, finished())


def slots(page):
    return [slot["data-card"] for slot in page.soup.select("[data-seat] [data-slot]")]


def test_a_replay_goes_from_the_deal_to_the_scores_and_shows_only_what_was_public(game):
    pages, (_, moments) = game.steps(1), replayed(game.stored, 1)
    assert slots(pages[0]) == ["down"] * 16
    assert len(pages) == len(moments)
    for page, moment in zip(pages, moments, strict=True):
        view = moment.view
        assert slots(page) == [card_data(card) for grid in view.grids for card in grid]
        piles = [page.soup.select_one(f"[data-pile={name}]").get("data-card") for name in ("held", "discard")]
        assert piles == [card and card_data(card) for card in (view.held, (None, *view.discards)[-1])]
        faces = page.soup.select(".card:not(.down):not(.nothing)")
        assert len(faces) == sum(card not in ("down", None) for card in (*slots(page), *piles))
    assert "down" not in slots(pages[-1])
    scores = [str(row.results[0].strokes) for row in finished().game.rows]
    assert [seat["data-hole-score"] for seat in pages[-1].soup.select("[data-seat]")] == scores
    assert [seat["data-total"] for seat in game.get("/2").soup.select("[data-seat]")] == scores
    assert not pages[0].soup.select("a[rel=prev]")
    assert game.browser.get(pages[-1].soup.select_one("a[rel=prev]")["href"]).html == pages[-2].html


def test_a_leaver_a_stand_in_and_house_rules_are_replayed(site):
    room = scene("playing", 3, hole=1, holes=1, wilds=True, action_cards=True, three_rows=True)
    room = play.move(room, 0, room.game.view().moves(0)[0], NOW, stand_in=True)
    game = Game(site, advance(seating.leave(room, room.players[1], NOW), MOMENTS["finished"]))
    _, moments = replayed(game.stored, 1)
    left = next(step for step, moment in enumerate(moments) if len(moment.seated) == 2)
    assert "The caddie drew" in game.get(f"/1?step={left - 1}").text
    assert "Bo left." in game.get(f"/1?step={left}").text
    assert len(slots(game.get(f"/1?step={len(moments) - 1}"))) == 24
    assert len(game.get("/luck").soup.select("#luck ul li")) == 2


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/0", "no score for that hole"),
        ("/3/turning-point", "no score for that hole"),
        *((f"/1?step={step}", "no such step") for step in ("-1", "999", "x", "9" * 5000)),
    ],
    ids=lambda value: value[:16],
)
def test_what_a_game_does_not_have_is_refused_with_the_cause(game, path, cause):
    page = game.get(path)
    assert (page.status, cause in page.text) == (404, True)


def test_a_missing_or_damaged_record_spoils_no_other(game):
    first, second = game.stored.replays
    game.change(replays=(first[:-4], second))
    assert (game.get("/1").status, game.get("/2").status) == (410, 200)
    assert "Only the holes that had a replay" in game.get("/luck").text
    game.change(replays=())
    assert "not kept" in game.get("/2").text
    assert len(game.get().soup.select("#luck ul li")) == 2


def test_cards_that_others_may_still_be_dealt_are_shut(site, game):
    game.change(cards_shut_until=NOW + 60)
    assert [game.get(path).status for path in ("/1", "/1/turning-point", "/luck")] == [403] * 3
    assert not game.get().soup.select("#luck")
    site.clock.now += 60
    assert game.get("/1").status == 200


def test_one_tap_goes_to_the_turning_point(game):
    swing = analyse(replayed(game.stored, 2)[0]).turning_point
    page = game.browser.get(game.get("/2").soup.select_one("#turn")["href"])
    assert page.url.endswith(f"/2?step={swing.frame}")
    assert f"about {round(abs(swing.strokes))} strokes" in page.soup.select_one(".turning").text
    assert game.stored.splits is None


def test_luck_is_worked_out_once_when_asked_for_with_a_pause_after_each_piece(game):
    link = game.browser.page.soup.select_one("a#luck-link")["href"]
    assert game.get().soup.select_one("a[data-luck]")["href"] == link
    assert game.stored.analysed == ()
    analyses = [analyse(replayed(game.stored, hole)[0]) for hole in (1, 2)]
    with patch.object(batches, "time") as time:
        answer = game.browser.get(link).soup.select_one("#luck")
        pauses = time.sleep.call_count
        assert (
            game.browser.get(link).soup.select_one("#luck") == game.get().soup.select_one("#luck") == answer
        )
    pieces = sum(len(list(swings(*replayed(game.stored, hole)))) for hole in (1, 2))
    assert time.sleep.call_count == pauses >= pieces > 0
    for split in game.stored.splits:
        shares = [each.shares[split.player] for each in analyses]
        assert split.luck == pytest.approx(10 * sum(share.luck for share in shares), abs=1)
        assert split.given_away == pytest.approx(10 * sum(share.given_away for share in shares), abs=1)
        assert f"{abs(round(split.luck / 10))} stroke" in answer.text


def test_what_there_was_no_time_for_is_carried_on_by_the_next_request(game, monkeypatch):
    monkeypatch.setattr(analyst, "WORK_FOR", 0)
    assert game.get("/luck").soup.select("a[data-luck]")
    assert (game.stored.splits, game.stored.analysed[1]) == (None, None)
    assert not game.get("/luck").soup.select("a[data-luck]")
    assert [split.holes for split in game.stored.splits] == [2, 2]


def test_a_busy_process_turns_more_analysis_away(game, monkeypatch):
    monkeypatch.setattr(analyst, "WAIT_FOR_TURN", 0)
    pages, paths = [], ["/1/turning-point", "/luck", "/1"]
    # They are asked for in the pauses of another request's analysis.
    with ThreadPoolExecutor(1) as pool:
        monkeypatch.setattr(analyst, "give_way", lambda: pages or pages.extend(pool.map(game.get, paths)))
        game.get("/1/turning-point")
    assert [page.status for page in pages] == [429, 200, 200]
    assert pages[1].soup.select("a[data-luck]")


@pytest.mark.parametrize(
    ("by_luck", "by_skill", "words"),
    [
        (9, 2, "mostly by luck"),
        (2, 9, "mostly by skill"),
        (5, 6, "luck and skill together"),
        (9, -3, "won by luck:"),
        (0, 4, "won by skill:"),
        (-1, 0, "neither"),
    ],
)
def test_the_verdict_follows_the_figures(by_luck, by_skill, words):
    assert words in ENGLISH.text(why_they_won(Name("Ann"), by_luck, by_skill))


def test_a_clubhouse_asks_for_the_figures_of_a_game_that_nobody_opened(site):
    party, house = founded(site)
    before = party.ann.get(house)
    party.ann.get(link_on(before, "luck"))
    after = party.ann.get(house)
    assert link_on(after, "luck") is None
    assert (
        bool(before.soup.select("rect.good, rect.bad")),
        bool(after.soup.select("rect.good, rect.bad")),
    ) == (False, True)
