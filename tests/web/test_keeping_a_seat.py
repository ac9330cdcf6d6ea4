"""A seat is never lost. Tests that take `party` run in every phase."""

from playnine.room.people.presence import AWAY_AFTER, CHECK_IN_EVERY
from tests.support.party import Party


def ask_for(party, name):
    browser = party.stranger()
    browser.post(*browser.get("/join/KRTV").form("claim", party.player(name).id))
    return browser


def test_a_sleeping_phone_keeps_its_seat_and_the_table_sees_it_is_away(party):
    assert "away" not in party.tv.page.seats["Bo"].get_text().lower()
    party.wait(AWAY_AFTER + 2 * CHECK_IN_EVERY, awake=[party.ann, party.carmen, party.tv])
    seats = party.tv.reload().seats
    assert [name for name in seats if "away" in seats[name].get_text().lower()] == ["Bo"]
    party.site.clock.now += 6 * 24 * 3600
    assert party.bo.reload().you == "Bo"
    assert party.player("Bo").away_since is None


def test_the_host_gives_a_seat_to_a_new_device_and_the_old_one_loses_it(party):
    before = party.room.game
    new = ask_for(party, "Bo")
    assert (new.page.you, new.page.moves) == (None, [])
    assert "confirm_claim" not in party.carmen.reload().actions + party.tv.reload().actions
    party.ann.act("confirm_claim")
    assert (new.reload().you, party.room.game) == ("Bo", before)
    assert party.bo.reload().path == "/join/KRTV"
    assert party.send(1, action="leave", confirmed="1").status == 403


def test_another_player_confirms_a_claim_for_the_hosts_seat(party):
    held = party.ann.page.pile("held")
    new = ask_for(party, "Ann")
    party.bo.act("confirm_claim")
    assert (new.reload().you, new.page.pile("held"), party.host) == ("Ann", held, "Ann")


def test_only_the_tv_that_opened_the_room_confirms_the_hosts_seat(party):
    new = ask_for(party, "Ann")
    assert party.site.browser(at="/tv/KRTV").page.actions == []
    party.tv.act("confirm_claim")
    assert new.reload().you == "Ann"


def test_a_name_alone_never_takes_a_seat(party):
    before = party.room
    assert party.stranger().join("KRTV", "Bo").status == 409
    assert party.room == before


def test_a_refused_claim_leaves_the_seat_where_it_was(party):
    new = ask_for(party, "Bo")
    party.ann.act("refuse_claim")
    assert (new.reload().path, party.bo.reload().you) == ("/join/KRTV", "Bo")


def test_a_locked_room_still_lets_a_player_ask_for_their_seat(party):
    party.ann.act("lock")
    new = ask_for(party, "Bo")
    party.ann.act("confirm_claim")
    assert new.reload().you == "Bo"


def test_the_front_page_and_the_qr_code_lead_back_to_the_seat(party):
    assert party.bo.get("/").soup.find("a", href="/play/KRTV")
    assert party.bo.request("GET", "/join/KRTV").headers["Location"] == "/play/KRTV"


def test_one_browser_sits_in_two_rooms(party):
    other = party.stranger().open_table()
    assert party.bo.join(other, "Robert").you == "Robert"
    assert party.bo.get("/play/KRTV").you == "Bo"
    links = {link["href"] for link in party.bo.get("/").soup.find_all("a")}
    assert {"/play/KRTV", f"/play/{other}"} <= links


def test_two_tabs_share_a_seat(site):
    party = Party(site, "playing")
    other_tab = site.browser(0, "/play/KRTV")
    held = party.ann.move("draw").pile("held")
    assert other_tab.poll().pile("held") == held
    assert other_tab.move("swap:0").grid("Ann")[0] == held


def test_a_browser_that_blocks_cookies_is_told_so(party):
    browser, before = party.stranger(), party.room
    address, form = browser.get("/join/KRTV").form_to("/join")
    browser.client.delete_cookie("playnine")
    page = browser.post(address, form | {"name": "Zed"})
    assert (page.status, party.room) == (403, before)
    assert "allow cookies" in page.alert
    assert page.form_to("/join")[1]["name"] == "Zed"
