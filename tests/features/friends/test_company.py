from datetime import timedelta

import pytest

from playnine.features.daily import results
from playnine.features.daily.results import DayResult, History, PlayedOut
from playnine.features.friends import weeks
from tests.features.daily.scenes import TODAY
from tests.support.clubs import DAY, Club, archive_of, founded, history
from tests.support.scenes import MOMENTS, advance, device

pytestmark = pytest.mark.usefixtures("quick_par")


def play(site, browser, **fields):
    """The result's page, and the total."""
    room = advance(site.room(browser.open_table(mode="daily", **fields)), MOMENTS["finished"])
    site.put(room)
    return browser.get(f"/play/{room.code}"), sum(each.strokes for each in room.game.rows[0].results)


def today_on(page):
    return {each["data-name"]: int(each["data-total"]) for each in page.soup.select("[data-daily]")}


def friends_on(page):
    return [" ".join(each.stripped_strings).replace("−", "-") for each in page.soup.select("[data-friend]")]


def service_of(site):
    return site.app.extensions["playnine"].service


def test_members_see_each_other_s_first_attempts_and_strangers_do_not(site):
    party, clubhouse = founded(site)
    ann, bo = party.phones[:2]
    page, anns = play(site, ann)
    assert friends_on(page) == []
    stranger, _ = play(site, site.browser(), solo_name="Bo")
    assert (friends_on(stranger), today_on(bo.get(clubhouse))) == ([], {"Ann": anns})
    page, bos = play(site, bo)
    assert (friends_on(page), friends_on(ann.reload())) == ([f"Ann {anns}"], [f"Bo {bos}"])
    assert today_on(ann.get(clubhouse)) == {"Ann": anns, "Bo": bos}
    assert not ann.page.soup.select(".days [data-card], .days a")

    site.clock.now += 6 * DAY
    assert (today_on(ann.get(clubhouse)), len(ann.page.soup.select(".days tr"))) == ({}, 2)
    site.clock.now += 2 * DAY
    assert not ann.get(clubhouse).soup.select(".days")


def test_practice_and_a_second_browser_change_nothing_and_a_rename_is_followed(site):
    club = Club(site, history(1))
    for who, total in ((0, 20), (1, 3)):
        archive_of(site).known_links.give(device(who), club.house, club.house.members[0].id)
        weeks.tell_clubhouses(service_of(site), None, PlayedOut(device(who), "x", DayResult(TODAY, total, 9)))
    practiser = site.browser(2, at=club.link)
    practiser.open_table(mode="daily", solo_name="Bo")
    practiser.act("end")
    play(site, practiser, practice="1", date=str(TODAY), solo_name="Bo")
    club.do("rename", member=club.house.members[0].id, name="Annie")
    assert today_on(site.browser().get(club.link)) == {"Annie": 20}


def test_a_course_played_before_joining_shows_at_the_first_visit(site):
    phone = site.browser(0)
    _, total = play(site, phone)
    club = Club(site, history(1))
    archive_of(site).known_links.give(device(0), club.house, club.house.members[1].id)
    assert today_on(phone.get(club.link)) == {"Bo": total}


def test_a_place_is_shown_once_five_have_played_and_each_counts_once(site):
    phone = site.browser()
    _, total = play(site, phone)
    for number, other in enumerate((total - 1, total, total + 1, total + 2)):
        assert phone.reload().find("//*[@data-standing]") is None
        room = site.room(site.browser().open_table())
        for _ in range(2):
            results.record(service_of(site), room, PlayedOut(device(number), "x", DayResult(TODAY, other, 9)))
    assert "You are 2nd of 5 players on this course so far." in phone.reload().text


def test_a_streak_from_before_there_were_histories_goes_on():
    def day(back, streak_before=0):
        return DayResult(TODAY - timedelta(days=back), 0, 0, streak_before)

    assert History().with_results([day(0), day(1, 10), day(5), day(12), day(14)]).streak_at(TODAY) == 13
    assert History((day(2, 10),)).streak_at(TODAY) == 0


def test_today_is_the_reader_s_own_day(site):
    club, phone = Club(site, history(1)), site.browser(0)
    archive_of(site).known_links.give(device(0), club.house, club.house.members[0].id)
    _, total = play(site, phone, date=str(TODAY - timedelta(days=1)))
    assert today_on(phone.get(club.link)) == {}
    phone.client.set_cookie("playnine-utc-offset", "-600")
    assert today_on(phone.get(club.link)) == {"Ann": total}
