from datetime import UTC, date, datetime, timedelta
from statistics import median_low
from unittest.mock import patch

import pytest

from playnine.features.daily import courses, mode
from playnine.features.daily.courses import Courses
from playnine.room import play
from playnine.room.forms.actions import ACTIONS
from playnine.room.model import Player
from playnine.service.rooms import Service, choose_move
from playnine.web.http import limits
from tests.features.daily.scenes import TODAY, daily
from tests.support.party import Party
from tests.support.scenes import MOMENTS, NOW, Site, advance

DAY = 24 * 3600


def start(site, phone, **fields):
    return site.room(phone.open_table(mode="daily", **fields))


def finish(site, phone, room):
    site.put(advance(room, MOMENTS["finished"]))
    return phone.get(f"/play/{room.code}")


def test_par_is_the_middle_of_many_plays_of_the_same_deals():
    with patch.object(courses, "median_low", wraps=median_low) as middle:
        pars = courses.pars_of("a")
    holes = [call.args[0] for call in middle.call_args_list]
    assert [len(strokes) for strokes in holes] == [courses.PLAYS_FOR_PAR] * 3
    assert all(min(strokes) < par < max(strokes) for par, strokes in zip(pars, holes, strict=True))


@pytest.mark.slow
@pytest.mark.usefixtures("quick_par")
def test_a_whole_course_ends_with_par_and_lines_to_share(tmp_path):
    site = Site(tmp_path, pace=1)
    phone = site.browser()
    code, page = start(site, phone).code, phone.page
    while page.phase != "finished":
        assert not page.soup.find(attrs={"data-par": True})
        if page.moves:
            move = choose_move(Player(0, "", 0, level="pro"), site.room(code).game.view(), 0)
            page = phone.post(*page.form("move", move))
        else:
            site.clock.now += 1
            page = phone.post(*page.form("action", "next")) if page.phase == "scored" else phone.reload()
    assert page.hole == 3
    assert page.soup.find(attrs={"data-par": True})["data-par"] == "18"
    shared = page.soup.select_one("#daily [data-share]")["data-share"].splitlines()
    assert (shared[0], shared[2]) == ("Play Nine daily course, 15 Jan 2027", "Streak: 1 day")
    strokes = [each.strokes for each in site.room(code).game.rows[0].results]
    signs = "".join(
        "🟢" if own < par else "🔺" if own > par else "⬜"
        for own, par in zip(strokes, (5, 6, 7), strict=True)
    )
    assert shared[1].startswith(signs)
    assert str(abs(sum(strokes) - 18) or "Level") in shared[1]
    assert len(shared) == 4
    assert code not in shared[3]
    assert site.room(code).game.seed not in page.html


@pytest.mark.usefixtures("quick_par")
def test_the_cards_are_everybodys_that_day_and_nobody_elses(site, tmp_path_factory):
    first, second = (start(site, site.browser()).game for _ in range(2))
    elsewhere = Site(tmp_path_factory.mktemp("elsewhere"))
    assert first == second
    assert courses.pars_of.call_count == 1
    assert start(elsewhere, elsewhere.browser()).game.hole.deck != first.hole.deck
    site.clock.now += DAY
    assert start(site, site.browser()).game.hole.deck != first.hole.deck


@pytest.mark.parametrize(("password", "status"), [("secret", 403), (None, 429)])
@pytest.mark.usefixtures("quick_par")
def test_no_par_is_worked_out_for_somebody_who_may_open_no_table(tmp_path, monkeypatch, password, status):
    monkeypatch.setattr(limits, "ROOMS", limits.ROOMS._replace(most=0))
    browser = Site(tmp_path, password=password, rate_limits=True).browser()
    address, form = browser.get("/").form_to("/rooms")
    assert browser.post(address, form | {"mode": "daily"}).status == status
    assert courses.pars_of.call_count == 0


def test_two_instances_that_race_to_start_a_day_agree(site):
    one, other = (Courses(Service(site.store, site.clock, 0)) for _ in range(2))
    won = []

    def overtaken(seed):
        with patch.object(courses, "pars_of", return_value=(1, 2, 3)):
            won.append(other.course_on(TODAY))
        return (7, 8, 9)

    with patch.object(courses, "pars_of", overtaken):
        assert [one.course_on(TODAY)] == won


@pytest.mark.parametrize(
    ("utc", "own", "played"),
    [
        ("09:59", 16, 15),
        ("10:00", 16, 16),
        ("11:59", 14, 14),
        ("12:00", 14, 15),
        ("23:59", 17, 15),
        ("00:00", 13, 15),
    ],
)
def test_a_players_date_is_followed_only_while_some_time_zone_has_it(utc, own, played):
    now = datetime.fromisoformat(f"2027-01-15T{utc}").replace(tzinfo=UTC).timestamp()
    assert mode.day_for(date(2027, 1, own), now) == date(2027, 1, played)


def test_a_day_closes_when_the_last_time_zone_leaves_it():
    assert mode.is_today_somewhere(TODAY, mode.closes_at(TODAY) - 1)
    assert not mode.is_today_somewhere(TODAY, mode.closes_at(TODAY))


@pytest.mark.usefixtures("quick_par")
def test_the_form_gives_the_date(site):
    yesterday = TODAY - timedelta(days=1)
    assert start(site, site.browser(), date=str(yesterday)).daily.day == yesterday
    assert start(site, site.browser(), date="9999-12-31").daily.day == TODAY
    for bad in ("tomorrow", "2027-02-30", "20270115", "٢٠٢٧-01-15"):
        phone = site.browser()
        phone.open_table(mode="daily", date=bad)
        assert (phone.page.status, "needs a date" in phone.page.alert) == (400, True)


@pytest.mark.usefixtures("quick_par")
def test_the_first_attempt_is_resumed_until_it_ends_and_later_ones_are_practice(site):
    phone = site.browser()
    first = start(site, phone)
    assert "the one that counts" in phone.page.text
    phone.move("flip:0")
    assert start(site, phone).code == first.code
    assert phone.page.grid("Golfer")[0] != "down"
    phone.post(*finish(site, phone, first).form("mode", "daily"))
    practice = site.room(phone.page.path[-4:])
    assert (practice.daily.counts, practice.game.seed) == (False, first.game.seed)
    assert "A practice round" in finish(site, phone, practice).text
    assert "Streak" not in phone.page.text


@pytest.mark.usefixtures("quick_par")
@pytest.mark.parametrize("way_out", ["end", "leave"])
def test_giving_up_spends_the_attempt_and_earns_no_streak(site, way_out):
    phone = site.browser()
    first = start(site, phone)
    assert phone.act(way_out).status < 400
    again = start(site, phone)
    assert again.code == first.code if way_out == "end" else not again.daily.counts
    site.clock.now += DAY
    assert start(site, phone).daily.streak_before == 0


@pytest.mark.usefixtures("quick_par")
def test_a_double_tap_makes_one_first_attempt(site):
    phone = site.browser()
    first = start(site, phone)
    with (
        patch.object(Courses, "attempt_to_show", return_value=None),
        patch.object(Courses, "next_attempt", return_value=first.daily),
    ):
        assert start(site, phone).code == first.code


@pytest.mark.usefixtures("quick_par")
def test_a_streak_crosses_midnight_survives_a_clock_set_back_and_ends_with_a_missed_day(site):
    phone = site.browser()
    room = start(site, phone)
    site.clock.now += DAY
    assert "Streak: 1 day" in finish(site, phone, room).text
    assert "Streak: 2 days" in finish(site, phone, start(site, phone)).text
    phone.act("leave")
    site.clock.now -= DAY
    again = start(site, phone, practice="1", date=str(TODAY))
    assert (again.daily.counts, again.game.seed) == (False, room.game.seed)
    site.clock.now += 2 * DAY
    assert "Streak: 3 days" in finish(site, phone, start(site, phone)).text
    site.clock.now += 2 * DAY
    assert "Streak: 1 day" in finish(site, phone, start(site, phone)).text


@pytest.mark.parametrize("moment", ["holding", "finished"])
def test_there_is_no_help_and_nothing_to_change(site, moment):
    party = Party(site, room=daily(moment))
    before = party.room
    assert set(party.ann.page.actions) <= mode.ACTIONS
    for action in ACTIONS.keys() - mode.ACTIONS:
        assert party.send(0, action=action, name="Zed", target="0").status == 409, action
    assert party.room == before


def test_nobody_joins_watches_or_asks_for_the_seat(site):
    party = Party(site, room=daily("holding"))
    stranger = party.stranger()
    address, form = stranger.page.form_to("/join")
    for way in ({}, {"mode": "watch"}, {"claim": "0"}):
        page = stranger.post(address, form | {"code": "KRTV", "name": "Zed"} | way)
        assert (page.status, "played alone" in page.alert) == (403, True)
    assert (len(party.room.players), party.room.watchers, party.room.claims) == (2, (), ())


def test_a_course_ended_early_has_nothing_to_share(site):
    page = Party(site, room=play.end_early(daily("scored"), NOW)).ann.page
    assert "Not finished" in page.text
    assert not page.soup.select("#daily [data-share]")


@pytest.mark.usefixtures("quick_par")
def test_past_midnight_the_button_leads_back_to_the_unfinished_course_and_the_streak_holds(site):
    phone = site.browser()
    begun = start(site, phone)
    site.clock.now += DAY
    assert start(site, phone).code == begun.code
    finish(site, phone, begun)
    assert "Streak: 2 days" in finish(site, phone, start(site, phone)).text


@pytest.mark.usefixtures("quick_par")
@pytest.mark.parametrize(("days", "status"), [(1.75, 200), (6, 410)])
def test_an_old_pages_practise_button_never_spends_an_attempt(site, days, status):
    phone = site.browser()
    first = start(site, phone)
    practise = finish(site, phone, first).form("mode", "daily")
    site.clock.now += days * DAY
    page = phone.post(*practise)
    assert page.status == status
    if status == 200:
        practice = site.room(page.path[-4:]).daily
        assert (practice.day, practice.counts) == (first.daily.day, False)
    assert start(site, phone).daily.counts


@pytest.mark.usefixtures("quick_par")
def test_the_button_shows_a_finished_days_result_and_practice_never_hides_it(site):
    phone = site.browser()
    first = start(site, phone)
    practise = finish(site, phone, first).form("mode", "daily")
    for _ in range(5):
        phone.post(*practise)
    assert start(site, phone).code == first.code
    assert [link["href"] for link in phone.get("/").soup.select("a[data-table]")] == [f"/play/{first.code}"]
