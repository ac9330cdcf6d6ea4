"""A finished game's address, and its way there."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from playnine.features.games.at_table import FINISHED, played_at
from playnine.features.games.storage import GAME
from playnine.room import play
from playnine.rules import record_text
from playnine.rules.record import replay
from playnine.service.outbox import LONGEST_RETRY
from playnine.store.base import StoreDown
from tests.support.clubs import DAY, archive_of, link_on
from tests.support.party import Party
from tests.support.scenes import NOW, scene


def results_on(page):
    return {name: (seat["data-total"], seat.get("data-place")) for name, seat in page.seats.items()}


def test_a_game_stays_at_its_address_whatever_its_table_does_next(site):
    party = Party(site, "finished", 2, holes=1)
    address, results = link_on(party.ann.page, "game"), results_on(party.tv.page)
    download = party.bo.get("/scorecard/KRTV").soup.find("a", string="Download CSV")["href"]
    csv = party.bo.get("/scorecard/KRTV.csv").body
    party.ann.act("rematch")
    party.ann.act("start")
    reader = site.browser()
    assert results_on(reader.get(address)) == results
    assert reader.get(download).body == csv != reader.get("/scorecard/KRTV.csv").body
    assert reader.get(f"{address.upper().replace('GAME', 'game')}).").status == 200
    site.clock.now += 89 * DAY
    assert reader.get(address).headers["X-Robots-Tag"].startswith("noindex")
    site.clock.now += 2 * DAY
    assert "no game at this address" in reader.get(address).alert


def test_a_scorecard_opened_during_a_game_downloads_that_game(site):
    party = Party(site, "scored", 2)
    download = party.bo.get("/scorecard/KRTV").soup.find("a", string="Download CSV")["href"]
    party.ann.act("end")
    csv = party.bo.get("/scorecard/KRTV.csv").body
    party.ann.act("rematch")
    party.ann.act("start")
    assert party.bo.get(download).body == csv


def test_the_address_needs_the_secret_seed():
    one, other = (scene("finished", 2, holes=1, seed=seed) for seed in (0, 1))
    assert (one.code, one.key) == (other.code, other.key)
    assert played_at(one).last_game != played_at(other).last_game


@pytest.mark.slow
def test_nine_holes_for_four_replay_to_their_scores_and_take_12_kb(site):
    room = site.put(scene("finished", 4, holes=9))
    site.browser().get(f"/game/{played_at(room).last_game}/luck")
    game = archive_of(site).games.get(played_at(room).last_game)
    assert game.splits and len(GAME.encode(game)) <= 12_000
    assert replay(record_text.decode(game.replay_of(9)))[-1].view.grids == room.game.hole.grids
    assert all(map(game.replay_of, range(1, 10))) and room.game.seed.encode() not in GAME.encode(game)
    assert (played_at(room).replays, room.outbox) == ((), ())


def test_a_game_waits_out_an_outage_a_rematch_and_everybody_leaving(site):
    party = Party(site, "scored", 2)
    with patch.object(site.store.items, "add", side_effect=StoreDown):
        assert link_on(party.ann.act("end"), "game") is None
        party.ann.act("rematch")
        for phone in party.phones:
            phone.act("leave")
    party.tv.reload()
    site.clock.now += LONGEST_RETRY
    party.tv.poll()
    assert set(site.browser().get(f"/game/{played_at(party.room).last_game}").seats) == {"Ann", "Bo"}


@pytest.mark.parametrize("since", [lambda room: room, play.back_to_lobby], ids=["on show", "after a rematch"])
def test_a_game_from_format_1_keeps_its_last_cards_and_has_no_replay(site, since):
    finished = scene("finished", 2, holes=1)
    site.put(replace(since(finished), attached={}, outbox=()))
    site.browser(0, "/play/KRTV")
    game = archive_of(site).games.get(played_at(site.room()).last_game)
    assert (game.replays, dict(game.last_cards)) == ((), dict(enumerate(finished.game.hole.grids)))
    assert game.finished_at == NOW
    assert len(site.browser().get(f"/game/{game.id}").soup.select(".last-cards .card")) == 16


def test_a_daily_course_shows_no_card_until_it_has_closed(site):
    game = FINISHED.waiting(scene("finished", 2, holes=1))[0].game
    archive_of(site).games.put(replace(game, cards_shut_until=NOW + DAY))
    assert f"/game/{game.id}/1" not in site.browser().get(f"/game/{game.id}").html
    site.clock.now += DAY
    assert f"/game/{game.id}/1" in site.browser().get(f"/game/{game.id}").html
