from dataclasses import replace
from unittest.mock import patch

import pytest

from playnine.features.clubhouse.table import hands
from playnine.features.me import moving
from playnine.room.people import seating
from playnine.store.base import StoreDown
from tests.features.me.scenes import move, move_link
from tests.features.tournament.events import Event
from tests.support.browser import Browser
from tests.support.clubs import DAY, archive_of, clubhouse_with, founded, link_on
from tests.support.party import Party
from tests.support.scenes import MOMENTS, advance, device, scene

pytestmark = pytest.mark.usefixtures("quick_par")


def tables_on(page):
    return {each["href"][-4:] for each in page.soup.select("a[data-table]")}


def streak_on(page):
    return int(page.find("//@data-streak"))


def sit_down(browser, name, **fields):
    code = browser.open_table(**{"mode": "phone"} | fields)
    browser.join(code, name)
    return code


def play_the_course(site, browser):
    room = site.room(browser.open_table(mode="daily"))
    site.put(advance(room, MOMENTS["finished"]))
    return room.code


def test_a_seat_a_name_and_a_keeper_s_role_move_and_the_old_browser_says_so(site):
    party, clubhouse = founded(site)
    new = site.browser("new")
    page = move(move_link(party.ann), new)
    assert (page.path, tables_on(page), link_on(page, "keeper")) == ("/me", {"KRTV"}, clubhouse)
    assert ("Done." in page.text, "Done." in new.reload().text) == (True, False)
    assert new.get("/play/KRTV").you == "Ann"
    assert party.room.is_host(device("new"))
    assert "delete" in new.get(f"{clubhouse}/keepers").actions

    old = party.ann.get("/me")
    assert "now on another device" in old.text
    assert (tables_on(old), link_on(old, "clubhouse"), link_on(old, "move-link")) == (set(), None, None)
    assert "now on another device" in party.ann.get("/").text
    assert party.ann.get("/play/KRTV").find("//@data-farewell") == "seat_moved"
    assert "delete" not in party.ann.get(f"{clubhouse}/keepers").actions


def test_a_link_saved_long_ago_brings_what_a_lost_phone_gained_since(site):
    lost, new = site.browser(), site.browser()
    link = move_link(lost)
    site.clock.now += 800 * DAY
    codes = {sit_down(lost, "Zoë"), sit_down(lost, "Zoë", mode="slow")}
    lost.get("/?lang=fr")
    page = move(link, new)
    assert (tables_on(page), page.find("/html/@lang")) == (codes, "fr")
    assert "Zoë" in page.text
    assert all(new.get(f"/play/{code}").you == "Zoë" for code in codes)


def test_the_new_browser_keeps_all_that_it_had(site):
    old, new = site.browser(0), site.browser(1)
    codes = {sit_down(browser, name) for browser, name in ((old, "Old"), (new, "New")) for _ in range(4)}
    houses = [clubhouse_with(site, [], f"Club {number}") for number in range(16)]
    for number, house in enumerate(houses):
        (old, new)[number % 2].get(f"/clubhouse/{house.link}")
    own_link = move_link(new)
    page = move(move_link(old), new)
    assert (tables_on(page), len(page.soup.select("a[data-clubhouse]"))) == (codes, 16)
    assert page.soup.select_one(".own-name h2").get_text(strip=True) == "New"
    assert tables_on(move(own_link, site.browser())) == codes


def test_two_seats_at_one_table_share_the_phone_and_a_watcher_becomes_the_player(site):
    party = Party(site, room=seating.watch(scene("playing", 3), device("watcher"), "Wil"))
    move(move_link(party.phones[1]), party.ann)
    move(move_link(party.phones[2]), site.browser("watcher"))
    assert [each.device for each in party.room.players] == [device(0), device(0), device("watcher")]
    assert party.room.watchers == ()


def test_a_game_in_progress_is_still_the_mover_s_own(site):
    party = Party(site, room=replace(scene("playing", 2), locked=True))
    move(move_link(party.ann), site.browser("new"))
    assert hands.is_regular(party.room, device("new"))
    assert not party.room.admits(device(0))
    assert party.room.players[0].taken_from == ()


def test_opening_a_link_changes_nothing_and_it_works_once(site):
    old, new = site.browser(), site.browser()
    code, link = sit_down(old, "Ann"), move_link(old)
    before = site.room(code)
    assert "Ann" not in Browser(site.app, {"User-Agent": "WhatsApp"}).get(link).text
    late = site.browser()
    late_form, form = late.get(link).form("action", "move_here"), new.get(link).form("action", "move_here")
    assert (old.get(link).path, site.room(code)) == ("/me", before)
    assert late.page.headers["Referrer-Policy"] == "strict-origin"

    assert tables_on(new.post(*form)) == {code}
    assert new.get(link).path == "/me"
    since = sit_down(old, "Ann")
    assert tables_on(new.post(*form)) == {code}
    assert old.get(f"/play/{since}").you == "Ann"
    for page in (late.post(*late_form), late.get(link)):
        assert (page.status, "works only once" in page.alert) == (410, True)


def test_another_link_replaces_the_first_and_a_wrong_one_names_the_cause(site):
    old = site.browser()
    first, second = move_link(old), move_link(old)
    for wrong in (first, second[:-1], "/me/nobody/nothing"):
        page = site.browser().get(wrong)
        assert (page.status, "does not work" in page.alert) == (404, True)
    assert move(f"{second}.", site.browser()).path == "/me"


def test_the_store_holds_no_link(site, tmp_path):
    secret = move_link(site.browser()).rpartition("/")[2]
    assert not any(secret.encode() in file.read_bytes() for file in tmp_path.glob("rooms.sqlite3*"))


def test_a_move_that_is_cut_short_is_finished_by_another_tap(site):
    party, clubhouse = founded(site)
    new = site.browser("new")
    form = new.get(move_link(party.ann)).form("action", "move_here")

    def outage(old, new):
        raise StoreDown("unplugged")

    with patch.object(moving, "MOVING", [*moving.MOVING, outage]):
        assert new.post(*form).status == 503
    page = new.post(*form)
    assert (tables_on(page), link_on(page, "keeper")) == ({"KRTV"}, clubhouse)


def test_a_replaced_clubhouse_link_is_not_handed_on(site):
    house, member = clubhouse_with(site, []), site.browser(1)
    member.get(f"/clubhouse/{house.link}")
    archive_of(site).clubhouses.relink(house, "b" * 24, lambda house: None)
    assert link_on(move(move_link(member), site.browser()), "clubhouse") is None


def test_the_daily_course_is_shown_only_to_somebody_who_has_played_it(site):
    browser = site.browser()
    assert browser.get("/me").soup.select_one("[data-streak]").has_attr("hidden")
    play_the_course(site, browser)
    assert not browser.get("/me").soup.select_one("[data-streak]").has_attr("hidden")


def test_streaks_join_up_and_today_s_attempt_stays_spent(site):
    old, new = site.browser(), site.browser()
    assert streak_on(old.get("/me")) == 0
    for browser in (old, new, old):
        site.clock.now += DAY
        code = play_the_course(site, browser)
    assert (streak_on(old.get("/me")), streak_on(new.get("/me"))) == (1, 1)
    page = move(move_link(old), new)
    assert (streak_on(page), len(page.soup.select("[data-streak] tbody tr"))) == (3, 3)
    assert streak_on(old.get("/me")) == 0
    assert new.open_table(mode="daily") == code
    site.clock.now += DAY
    assert "Streak: 4 days" in new.get(f"/play/{play_the_course(site, new)}").text
    site.clock.now += 30 * DAY
    assert (streak_on(new.get("/me")), len(new.page.soup.select("[data-streak] tbody tr"))) == (0, 4)


def test_an_organiser_moves_in_the_middle_of_a_round_and_plays_to_the_end(site):
    event = Event(site, 6)
    event.start(rounds=2, holes=1, table_size=3)
    name, new = event.home(event.organiser).you, site.browser()
    move(move_link(event.organiser), new)
    assert event.home(new).you == name
    assert event.home(event.organiser).path == f"/join/{event.code}"
    new.get(f"/play/{event.code}/tournament")
    new.act("end_round")
    assert "next_round" in event.home(new).actions


def test_months_later_the_old_browser_still_says_what_happened(site):
    old = site.browser()
    move(link := move_link(old), site.browser())
    site.clock.now += 300 * DAY
    assert "now on another device" in old.get("/me").text
    assert site.browser().get(link).status == 410
