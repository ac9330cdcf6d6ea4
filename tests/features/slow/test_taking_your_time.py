"""A table for a turn now and then: absence costs nothing, and coming back shows what was missed."""

from dataclasses import replace

import pytest
import redis

from playnine.features.slow import mode
from playnine.room import play
from playnine.room.people import presence, seating
from playnine.store import open_store
from playnine.web.live.pacing import FORGOTTEN_AFTER
from tests.support.browser import brisk_move
from tests.support.party import Party
from tests.support.scenes import NOW, Site, advance, device, lobby, scene

DAY = 24 * 3600


def slow(site, moment, players=3, **options):
    room = scene(moment, players, **{"holes": 3, "hole": 1} | options)
    party = Party(site, room=replace(room, opener_sat=True))
    party.ann.act("take_time")
    for phone in party.phones[1:]:
        phone.reload()
    return party


def stay_away(party, seconds, *awake):
    """Time passes, and then these screens look, for long enough to see anybody called away."""
    party.site.clock.now += seconds
    party.wait(presence.AWAY_AFTER + presence.HOST_PASSES_AFTER + 30, awake)


def finish_turn(phone):
    while (page := phone.reload()).moves:
        phone.post(*page.form("move", brisk_move(page)))
    return page


def nudge(page):
    found = page.soup.select_one("#nudge [data-share]")
    return found and found["data-share"]


def ask_for_seat(party, player):
    stranger = party.stranger()
    stranger.join("KRTV", "", claim=str(player))
    return stranger


def test_the_front_page_opens_one_with_its_link_ready_to_send(site):
    host = site.browser()
    code = host.open_table(mode="slow")
    page = host.join(code, "Ann")
    assert site.room(code).unhurried
    assert page.soup.select_one("#say [data-share]")["data-share"].endswith(f"/join/{code}")
    assert not page.soup.select("[name=timer], [name=speed]")


@pytest.mark.parametrize("fields", [{"action": "cover", "target": 1}, {"action": "settings", "timer": 15}])
def test_the_host_can_neither_cover_nor_time_anybody(site, fields):
    party = slow(site, "playing")
    before, page = party.room, party.send(0, **fields)
    assert (page.status, party.room) == (409, before)
    assert "At a “take your time” table" in page.alert
    assert "cover" not in party.ann.reload().actions


def test_any_player_deals_the_next_hole_but_no_watcher_and_only_once(site):
    party = slow(site, "scored")
    watcher = party.stranger()
    assert "Any player can deal" in watcher.join("KRTV", "Wes", mode="watch").text
    assert "next" not in watcher.page.actions
    late = party.carmen.reload().form("action", "next")
    assert party.bo.act("next").hole == 2
    assert party.carmen.post(*late).hole == 2


def test_computers_move_in_the_request_before_them_however_slow_the_pace(tmp_path):
    site = Site(tmp_path, pace=5)
    room = seating.join(seating.add_computer(lobby(1), "club", NOW), device(1), "Bo", NOW)
    room = advance(
        play.start(room, "seed", NOW), lambda room: play.to_move(room) == [0] and room.phase == "playing"
    )
    party = Party(site, room=mode.begin(room))
    assert nudge(finish_turn(party.ann)).startswith("Your turn in Play Nine, Bo!\n")
    assert site.store.head("KRTV").due_at is None


@pytest.mark.parametrize("players", [1, 3])
def test_no_seat_moves_unasked_and_a_request_waits_a_week(site, players):
    party = slow(site, "lobby", players)
    stay_away(party, DAY)
    stranger = ask_for_seat(party, 0)
    assert "two minutes" not in stranger.page.text
    stay_away(party, 6 * DAY, stranger)
    assert (party.player("Ann").device, len(party.room.claims)) == (device(0), 1)
    assert "Somebody asks for a seat" in party.ann.get("/").text
    stay_away(party, mode.SlowMode.claim_lasts, stranger)
    assert (party.player("Ann").device, party.room.claims) == (device(0), ())


def test_it_lasts_thirty_days_from_its_last_move_and_looking_adds_none(site):
    party = slow(site, "playing")
    party.ann.move("draw")
    site.clock.now += 30 * DAY - 60
    assert party.bo.reload().status == 200
    site.clock.now += 120
    assert party.bo.reload().status == 404


def test_a_prediction_waits_weeks_for_the_next_move(site, tmp_path):
    party = slow(site, "opening")
    party.bo.post(*party.bo.reload().form("prediction", 2))
    later = Site(tmp_path)
    later.clock.now += 29 * DAY
    # Any write clears what has expired.
    later.browser().open_table()
    later.browser(0, "/play/KRTV").move("flip:0")
    assert later.room().predictions == {1: 2}


def test_redis_keeps_it_for_thirty_days(tmp_path, redis_url):
    site = Site(tmp_path, store=open_store(redis_url, tmp_path))
    host = site.browser()
    code = host.open_table(mode="slow")
    host.join(code, "Ann")
    site.store.close()
    with redis.Redis.from_url(redis_url) as client:
        assert round(client.ttl(f"playnine:room:{code}") / DAY) == 30


def test_a_forgotten_screen_stops_asking_and_loses_nothing(site):
    party = slow(site, "holding")
    site.clock.now += DAY
    poll, before = party.ann.reload().poll, party.room
    site.clock.now += FORGOTTEN_AFTER
    answer = party.ann.request("GET", f"{poll}&idle={FORGOTTEN_AFTER}", headers={"HX-Request": "true"})
    assert (answer.headers["Poll-After"], party.room) == ("stop", before)
    assert "discard" in party.ann.reload().moves


def test_after_a_move_one_button_tells_the_next_player_and_shows_no_hidden_code(tmp_path):
    party = slow(Site(tmp_path, public_url="https://golf.example/nine"), "playing")
    party.ann.act("hide_code")
    assert nudge(party.ann.page) is None
    page = finish_turn(party.ann)
    assert nudge(page) == "Your turn in Play Nine, Bo!\nhttps://golf.example/nine/play/KRTV"
    # The host can always find the code, folded away in the menu.
    page.soup.find(id="menu").decompose()
    assert "KRTV" not in page.text


def test_the_word_is_passed_on_after_the_deal_and_at_the_end_but_never_at_a_live_table(site):
    assert nudge(finish_turn(slow(site, "opening").ann)).startswith(
        "Hole 1 is dealt. Your turn, Bo and Carmen!"
    )
    assert "is over" in nudge(slow(site, "finished", holes=1).bo.page)
    assert nudge(Party(site, "playing").bo.page) is None


def test_coming_back_tells_each_turn_that_was_missed(site):
    party = slow(site, "playing", 8)
    for phone in party.phones:
        site.clock.now += DAY
        finish_turn(phone)
    told = party.ann.reload().soup.find(id="recap").get_text()
    assert all(player.name in told for player in party.room.players[1:])


def test_coming_back_tells_how_a_hole_ended_until_the_first_turn_of_the_next(site):
    party = slow(site, "scored")
    strokes = {party.room.player(row.player).name: row.results[0].strokes for row in party.room.game.rows}
    party.bo.act("next")
    told = " ".join(party.carmen.reload().soup.find(id="missed-hole").get_text().replace("−", "-").split())
    assert told.startswith("How hole 1 ended")
    assert all(f"{name} {figure}" in told for name, figure in strokes.items())
    assert told.count("went out") == 1
    site.put(advance(party.room, lambda room: min(room.game.hole.turns_taken) > 0))
    assert party.carmen.reload().soup.find(id="missed-hole") is None


def test_a_hole_that_was_cleared_away_still_has_its_cards_and_its_review(site):
    scored = mode.begin(scene("scored", 3, hole=1))
    party = Party(site, room=play.deal_next(scored, NOW))
    page = party.bo.get(party.bo.page.soup.select_one("#missed-hole a")["href"])
    assert "Bo, hole 1" in page.text
    for player, row in zip(scored.players, scored.game.rows, strict=True):
        assert f"{player.name} {row.results[0].strokes}".replace("-", "−") in page.text
    assert len(page.soup.select(".review .slot")) >= 3 * 8
