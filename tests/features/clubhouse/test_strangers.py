"""What somebody who has only a table's code can reach, and where a clubhouse's link could be left lying."""

from unittest.mock import patch

import pytest

from playnine.features.clubhouse.table.model import club_at
from playnine.room.people import claims, presence
from tests.support.clubs import archive_of, clubhouse_with, history, ladder_on, link_on
from tests.support.party import hurry_until


@pytest.fixture
def link(site):
    return f"/clubhouse/{clubhouse_with(site, []).link}"


def table_at(site, link, *names):
    """A phone for each name. The first opened the table, from the clubhouse's page if there is one."""
    phones = [site.browser() for _ in names]
    address, form = phones[0].get(link or "/").form_to("/rooms")
    code = phones[0].post(address, form | {"mode": "phone"}).path.rpartition("/")[2]
    for phone, name in zip(phones, names, strict=True):
        phone.join(code, name)
    return code, phones


def has_link(browser):
    return link_on(browser.get("/"), "clubhouse") is not None


@pytest.mark.parametrize("is_founded_after", [False, True])
def test_a_covered_seat_is_given_no_link(site, link, is_founded_after):
    _, (ann, bo, idler) = table_at(site, None if is_founded_after else link, "Ann", "Bo", "Eve")
    ann.act("cover", 2)
    ann.act("start", holes="1")
    hurry_until([ann, bo], "finished")
    if is_founded_after:
        ann.act("keep", clubhouse_name="Ours")
    else:
        assert "give_link" not in ann.act("give_link", 1).actions
    assert link_on(idler.reload(), "clubhouse") is None
    assert (has_link(bo), has_link(idler)) == (True, False)


def test_taking_a_leavers_row_after_the_end_earns_no_link(site):
    code, (ann, bo) = table_at(site, None, "Ann", "Bo")
    ann.act("start", holes="1")
    hurry_until([ann, bo], "finished")
    bo.act("leave")
    guesser = site.browser()
    assert guesser.join(code, "Bo").you == "Bo"
    assert link_on(ann.act("keep", clubhouse_name="Ours"), "clubhouse")
    assert not has_link(guesser)


def test_a_scorepads_name_that_nobody_answered_for_earns_no_link(site, link):
    keeper, friend, guesser = site.browser(), site.browser(), site.browser()
    address, form = keeper.get(link).form_to("/rooms")
    code = keeper.post(address, form | {"mode": "pad"}).path.rpartition("/")[2]
    for name in ("Ann", "Bo"):
        keeper.act("add_seat", name=name)
    guesser.join(code, "", claim="1")
    site.clock.now += claims.GRANTED_AFTER + 1
    guesser.reload()
    assert site.room(code).player(1).taken_from
    friend.join(code, "Carmen")
    keeper.act("start", holes="1")
    keeper.act("score", score_0="1", score_1="2", score_2="3")
    assert ladder_on(keeper.get(link))["Ann"] == (1, 1)
    keeper.get(f"/play/{code}")
    assert "give_link" not in keeper.act("give_link", 3).actions
    assert (has_link(friend), has_link(guesser)) == (True, False)


def test_no_page_or_poll_that_a_code_or_a_watch_only_link_opens_holds_the_link(site, link):
    code, (ann, bo) = table_at(site, link, "Ann", "Bo")
    watcher, far, late, tv = (site.browser() for _ in range(4))
    watcher.join(code, "Wes", mode="watch")
    watch = link_on(ann.act("watch_link"), "watch-link").rpartition("/")[2]
    address, form = far.get(f"/watch/{watch}").form_to(watch)
    far.post(address, form | {"name": "Far"})
    ann.act("start", holes="1")
    ann.move("flip:0")
    late.join(code, "Late")
    polls = [(each, each.reload().poll) for each in (watcher, far, late)] + [(tv, tv.get(f"/tv/{code}").poll)]
    game = link_on(hurry_until([ann, bo], "finished"), "game")
    house = archive_of(site).clubhouses.at(link.rpartition("/")[2])
    assert house.size == 1
    screens = [f"/{screen}/{key}" for screen in ("tv", "play", "scorecard") for key in (code, watch)]
    for browser, poll in polls:
        # A member's page first, so that anything cached from it would show.
        assert link_on(ann.reload(), "clubhouse") == link
        seen = [browser.request("GET", poll, headers={"HX-Request": "true"})]
        seen += map(browser.get, ("/", *screens, f"/play/{code}/clubhouse", game, f"{game}/1", f"{game}.csv"))
        assert not [page.url for page in seen if house.link in page.html or house.id in page.html]


def test_a_crash_is_logged_without_the_link(site, link, caplog):
    with patch("playnine.features.clubhouse.routes.clubhouse_page", side_effect=ZeroDivisionError):
        assert site.browser().get(link).status == 500
    assert "ZeroDivisionError" in caplog.text and "/clubhouse/<link>" in caplog.text
    assert link.rpartition("/")[2] not in caplog.text


def pad_at(site, link):
    """A finished scorepad that counts, which Ann won."""
    phone = site.browser()
    address, form = phone.get(link).form_to("/rooms")
    code = phone.post(address, form | {"mode": "pad"}).path.rpartition("/")[2]
    for name in ("Ann", "Bo"):
        phone.act("add_seat", name=name)
    phone.act("start", holes="1")
    return code, phone


def in_an_unanswered_seat(site, code):
    guesser = site.browser()
    guesser.join(code, "", claim="0")
    site.clock.now += claims.GRANTED_AFTER + 1
    guesser.reload()
    return guesser


def as_host(site, code):
    """A stranger who finds the table idle."""
    site.clock.now += presence.STALLED_AFTER + 1
    guesser = site.browser()
    guesser.join(code, "Eve")
    site.clock.now += presence.HOST_PASSES_AFTER + 1
    assert "lock" in guesser.reload().actions
    return guesser


def tv_table(site, link):
    """Only the TV has the link."""
    tv, ann, bo = (site.browser() for _ in range(3))
    code = tv.post(*tv.get(link).form_to("/rooms")).path.rpartition("/")[2]
    ann.join(code, "Ann")
    bo.join(code, "Bo")
    return code, tv, ann, bo


def games_in(site, link):
    return {name: games for name, (games, _) in ladder_on(site.browser().get(link)).items()}


@pytest.mark.parametrize("is_relinked", [False, True])
def test_a_kept_scorepad_is_corrected_only_with_the_link(site, link, is_relinked):
    code, phone = pad_at(site, link)
    game = link_on(phone.act("score", score_0="3", score_1="9"), "game")
    clubhouses = archive_of(site).clubhouses
    house = clubhouses.at(link.rpartition("/")[2])
    if is_relinked:
        clubhouses.relink(house, "b" * 24, lambda house: None)
    for who in (in_an_unanswered_seat(site, code), *[phone] * is_relinked):
        address, form = who.get(f"/play/{code}/hole/1").form("action", "correct")
        page = who.post(address, form | {"score_0": "150", "score_1": "-99"})
        assert page.status == 403 and "has opened its link" in page.alert
    assert clubhouses.get(house.id).tally == house.tally
    assert phone.get(game).seats["Ann"]["data-total"] == "3"


def test_a_scorepad_that_a_stranger_finishes_does_not_count(site, link):
    code, _ = pad_at(site, link)
    assert (
        "does not count" in in_an_unanswered_seat(site, code).act("score", score_0="150", score_1="-99").text
    )
    assert games_in(site, link) == {}


def test_a_second_phone_that_was_agreed_to_can_finish_a_scorepad(site, link):
    (code, phone), friend = pad_at(site, link), site.browser()
    friend.join(code, "", claim="1")
    phone.act("confirm_claim")
    friend.act("score", score_0="3", score_1="9")
    assert games_in(site, link) == {"Ann": 1, "Bo": 1}


@pytest.mark.parametrize("was_there_before", [False, True])
def test_an_abandoned_game_that_a_stranger_finishes_waits_for_somebody_with_the_link(
    site, link, was_there_before
):
    code, (ann, _) = table_at(site, link, "Ann", "Bo")
    ann.act("start", holes="1")
    if was_there_before:
        (guesser := site.browser()).join(code, "Eve")
    ann.move("flip:0")
    if was_there_before:
        ann.act("hand_over", 2)
    else:
        guesser = as_host(site, code)
    guesser.act("rename", 0, name="Rude")
    for seat in (0, 1):
        guesser.act("cover", seat)
    page = guesser.reload()
    assert page.phase == "finished" and "does not count" in page.text
    assert not {"count_game", "keep"} & set(page.actions)
    address, form = ann.reload().form("action", "count_game")
    assert guesser.post(address, form | {"csrf": page.form("action", "rematch")[1]["csrf"]}).status == 403
    assert games_in(site, link) == {}
    for _ in range(2):
        ann.post(address, form)
    assert games_in(site, link) == {"Rude": 1, "Bo": 1} and not has_link(guesser)


def test_a_guest_cannot_rename_the_players_after_they_have_gone(site, link):
    _, (ann, guest) = table_at(site, link, "Ann", "Eve")
    ann.act("start", holes="1")
    ann.act("step_away")
    guest.act("rename", 0, name="Rude")
    hurry_until([guest], "finished")
    assert games_in(site, link) == {}


def test_a_game_counts_though_the_member_steps_away_from_it(site, link):
    _, (ann, guest) = table_at(site, link, "Ann", "Bo")
    ann.act("start", holes="2")
    ann.act("step_away")
    hurry_until([guest], "finished")
    assert games_in(site, link) == {"Ann": 1, "Bo": 1}


@pytest.mark.parametrize("is_tied", [False, True])
def test_a_stranger_who_is_host_cannot_choose_where_games_count(site, link, is_tied):
    code, (ann, bo) = table_at(site, link if is_tied else None, "Ann", "Bo")
    ann.act("start", holes="1")
    hurry_until([ann, bo], "finished")
    guesser, own = as_host(site, code), clubhouse_with(site, [], "Eve’s")
    address, form = guesser.page.form("action", "rematch")
    tie = club_at(site.room(code)).tie
    assert "keep" not in guesser.page.actions
    assert guesser.post(address, form | {"action": "keep", "clubhouse_name": "Mine"}).status in (403, 409)
    for choice in (own.link, *[""] * is_tied):
        assert guesser.post(f"{address}/clubhouse", form | {"clubhouse": choice}).status == 403
    assert club_at(site.room(code)).tie == tie and games_in(site, f"/clubhouse/{own.link}") == {}
    if is_tied:
        ann.post(*ann.get(f"{address}/clubhouse").form("clubhouse", ""))
        assert club_at(site.room(code)).tie is None
    else:
        assert link_on(bo.act("keep", clubhouse_name="Ours"), "clubhouse")


def test_a_keeper_can_tie_a_table_again_after_replacing_the_link(site, link):
    code, (ann, _) = table_at(site, link, "Ann", "Bo")
    clubhouses = archive_of(site).clubhouses
    new = clubhouses.relink(clubhouses.at(link.rpartition("/")[2]), "b" * 24, lambda house: None).link
    ann.get(f"/clubhouse/{new}")
    ann.post(*ann.get(f"/play/{code}/clubhouse").form("clubhouse", new))
    assert club_at(site.room(code)).tie.link == new


@pytest.mark.parametrize("is_founded_after", [False, True])
def test_a_latecomer_gets_the_link_only_if_somebody_who_has_it_agrees(site, link, is_founded_after):
    code, (ann, bo) = table_at(site, None if is_founded_after else link, "Ann", "Bo")
    ann.act("start", holes="2")
    (late := site.browser()).join(code, "Eve")
    hurry_until([ann, bo, late], "finished")
    if is_founded_after:
        ann.act("keep", clubhouse_name="Ours")
    else:
        ann.act("give_link", 1)
    assert "give_link" not in late.reload().actions and not has_link(late)
    assert "give_link" not in bo.act("withhold_link", 2).actions
    assert (has_link(bo), has_link(late)) == (True, False)


@pytest.mark.parametrize("is_on", [False, True])
def test_a_game_counts_if_the_tv_that_has_the_link_showed_it(site, link, is_on):
    _, tv, ann, bo = tv_table(site, link)
    assert "while the screen that has its link shows them" in ann.reload().text
    ann.act("start", holes="1")
    if is_on:
        tv.poll()
    hurry_until([ann, bo], "finished")
    assert games_in(site, link) == ({"Ann": 1, "Bo": 1} if is_on else {})
    if not is_on:
        tv.act("count_game")
    assert tv.act("give_link", 0).path.startswith("/tv/")
    assert (has_link(ann), has_link(bo)) == (True, False)


def test_a_tv_that_was_left_on_does_not_speak_for_a_stranger(site, link):
    code, tv, ann, _ = tv_table(site, link)
    ann.act("start", holes="1")
    ann.act("end")
    guesser = as_host(site, code)
    for action, target in (("rematch", None), ("remove", 0), ("remove", 1), ("add_bot", None)):
        guesser.act(action, target)
    assert "only if" in guesser.reload().text and "Not counting in Sunday Swingers" in tv.reload().text
    guesser.act("start", holes="1")
    tv.poll()
    hurry_until([guesser], "finished")
    assert games_in(site, link) == {}


def test_a_typed_name_shows_its_place_only_to_a_screen_that_has_the_link(site):
    link = f"/clubhouse/{clubhouse_with(site, history(1, holes=1)).link}"
    code, tv, _, _ = tv_table(site, link)
    another = site.browser(at=link)
    another.get(f"/tv/{code}")
    screens = (tv.reload(), another.reload(), site.browser().get(f"/tv/{code}"))
    assert [len(page.soup.select(".rung")) for page in screens] == [2, 2, 0]


def test_a_lobby_stops_promising_a_clubhouse_whose_link_was_replaced(site, link):
    _, (ann, bo) = table_at(site, link, "Ann", "Bo")
    assert "count in Sunday Swingers" in bo.reload().text
    clubhouses = archive_of(site).clubhouses
    clubhouses.relink(clubhouses.at(link.rpartition("/")[2]), "b" * 24, lambda house: None)
    ann.reload()
    assert "Sunday Swingers" not in bo.reload().text


def test_a_screen_without_the_link_costs_one_look_for_many_boards(site, link):
    code, _ = table_at(site, link, "Ann", "Bo")
    tv = site.browser("tv", f"/tv/{code}")
    with patch.object(site.store.items, "load", wraps=site.store.items.load) as load:
        assert tv.reload().phase == "lobby"
    assert "locker" not in [call.args[0] for call in load.call_args_list]
