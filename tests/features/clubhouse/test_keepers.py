"""The keepers' tools."""

import re

import pytest

from playnine.cli import main
from playnine.features.clubhouse.file import moving
from playnine.features.clubhouse.pages.keepers import QUESTIONS
from playnine.web.http.identity import csrf_token_of
from tests.support.clubs import DAY, Club, archive_of, history, link_on, made_game
from tests.support.scenes import NOW, cookie_of

GAMES = [
    made_game(0, {"Ann": [1], "Bo": [5]}, at=NOW - 100 * DAY),
    made_game(1, {"Annie": [-9], "Bo": [5]}),
]
FIELDS = {"member": "3", "into": "1", "name": "Nan", "game": GAMES[0].id, "keeper": "0"}


@pytest.fixture
def club(site):
    return Club(site, GAMES)


def test_every_tool_is_for_keepers_and_asks_first(club):
    club.do("invite")
    club.use(club.keeper_link("invitation"), 1)
    before = club.house
    for action in QUESTIONS:
        assert club.ask(action, 2, confirmed="1", **FIELDS).status == 403
        assert club.ask(action, csrf="wrong", confirmed="1", **FIELDS).status == 403
        question = club.ask(action, **FIELDS)
        assert question.soup.select("[data-confirm]") and "{" not in question.text
        assert club.house == before


def test_merged_and_renamed_members_keep_their_games_and_their_old_names(club, site):
    club.do("merge", member="3", into="1")
    club.do("rename", member="1", name="Nan")
    archive_of(site).games.put(later := made_game(2, {"Annie": [0], "Bo": [5]}))
    archive_of(site).counting.count(club.id, later.id)
    assert club.ladder == {"Nan": (3, 3), "Bo": (3, 0)}


@pytest.mark.parametrize(
    ("action", "fields", "cause"),
    [
        ("merge", {"member": "1", "into": "2"}, "against each other"),
        ("merge", {"member": "1", "into": "1"}, "two different"),
        ("rename", {"member": "1", "name": "bo"}, "already a member"),
        ("remove", {"member": "99"}, "no such member"),
        ("strike", {"game": "nothing"}, "no game"),
        ("dismiss", {"keeper": "0"}, "needs a keeper"),
    ],
)
def test_what_cannot_be_done_is_refused_before_the_question(club, action, fields, cause):
    assert cause in club.ask(action, **fields).alert


def test_a_struck_game_gives_up_its_records_and_can_be_put_back(site, small_volumes):
    best = made_game("best", {"Ann": [-50], "Zed": [9]}, at=NOW - 999 * DAY)
    club = Club(site, [best, *history(6, holes=1)])
    before = club.house.tally
    club.do("strike", game=best.id)
    archive_of(site).counting.count(club.id, best.id)
    assert (club.ladder["Ann"][0], club.ladder["Zed"]) == (6, (0, 0))
    assert all(record.game != best.id for record in club.house.tally.leagues[""].records)
    site.clock.now += DAY
    club.do("unstrike", game=best.id)
    assert club.house.tally == before


def test_a_removed_member_leaves_the_ladder_and_their_games_stay(club):
    assert len(club.do("remove", member="3").soup.select("a[data-game]")) == 2
    assert club.ladder == {"Ann": (1, 1), "Bo": (2, 0)}


def test_a_replaced_link_is_dead_and_only_keepers_have_the_new_one(club, site):
    old, rescue, guest = club.link, club.keeper_link("rescue"), site.browser(1, club.link)
    assert club.do("relink").path == club.link != old
    assert guest.get(old).status == 404 and link_on(guest.get("/"), "clubhouse") is None
    assert link_on(site.browser(0).get("/"), "clubhouse") == club.link
    assert club.use(rescue, 5).path == f"{club.link}/keepers"


def test_a_rescue_link_moves_the_role_and_an_invitation_works_once(club, site):
    rescue = club.keeper_link("rescue")
    club.use(rescue, 1)
    assert club.ask("invite").status == 403 and site.browser(2).get(rescue).status == 404
    club.do("invite", 1)
    invitation = club.keeper_link("invitation", 1)
    club.use(invitation, 2)
    assert len(club.house.keepers) == 2 and site.browser(3).get(invitation).status == 404
    club.do("invite", 1)
    invitation = club.keeper_link("invitation", 1)
    site.clock.now += 8 * DAY
    assert site.browser(3).get(invitation).status == 404


def test_deleting_it_leaves_only_the_games_of_the_last_90_days(club, site):
    link, reader = club.link, site.browser()
    club.do("delete")
    assert [reader.get(each).status for each in (link, *(f"/game/{g.id}" for g in GAMES))] == [404, 404, 200]
    site.clock.now += 91 * DAY
    assert reader.get(f"/game/{GAMES[1].id}").status == 404


def test_the_command_lists_a_servers_clubhouses_and_can_appoint_a_keeper(club, site, monkeypatch, capsys):
    monkeypatch.setenv("PLAYNINE_DATA_DIR", str(site.settings.data_dir))
    monkeypatch.delenv("REDIS_URL", raising=False)
    monkeypatch.setattr("time.time", site.clock)
    monkeypatch.setattr("playnine.store.open_store", lambda url, folder: site.store)
    assert main(["clubhouses", "--keeper"]) == 0
    printed = capsys.readouterr().out
    assert printed.startswith("Sunday Swingers\n  games: 2, members: 3") and club.link in printed
    club.use(re.search(r"/clubhouses/keeper/\S+", printed)[0], 1)
    assert len(club.house.keepers) == 2


@pytest.mark.sweep
@pytest.mark.parametrize("action", QUESTIONS)
def test_an_answer_that_is_sent_twice_is_carried_out_once(club, site, action):
    club.do("invite")
    club.use(club.keeper_link("invitation"), 1)
    question, keeper = club.ask(action, **FIELDS), site.browser(0)
    assert "Sunday Swingers" in question.text
    first, after = keeper.post(*question.form("confirmed", "1")), club.house
    second = keeper.post(*question.form("confirmed", "1"))
    assert (second.status, second.alert, second.path) == (200, None, first.path)
    assert club.house == after


def test_an_old_link_leads_nobody_but_a_keeper_to_the_new_one(club, site):
    address, form = club.ask("relink").form("confirmed", "1")
    site.browser(0).post(address, form)
    assert site.browser(1).post(address, form | {"csrf": csrf_token_of(cookie_of(1))}).status == 404


def test_a_question_shows_the_game_or_the_keeper_that_it_is_about(club):
    assert link_on(club.ask("strike", game=GAMES[1].id), "game") == f"/game/{GAMES[1].id}"
    club.do("invite")
    club.use(club.keeper_link("invitation"), 1)
    assert "This browser" in club.ask("dismiss", keeper="0").text
    assert "Another browser" in club.ask("dismiss", 1, keeper="0").text


@pytest.mark.parametrize(
    ("member", "into", "ladder"), [("1", "2", {"Bo": (1, 1)}), ("2", "1", {"Ann": (1, 1)})]
)
def test_a_game_put_back_after_its_players_were_merged_keeps_its_win(site, member, into, ladder):
    club, page = Club(site, GAMES[:1]), f"/game/{GAMES[0].id}"
    club.do("strike", game=GAMES[0].id)
    assert "struck this game out" in site.browser().get(page).text
    club.do("merge", member=member, into=into)
    club.do("unstrike", game=GAMES[0].id)
    assert club.ladder == ladder and "struck" not in site.browser().get(page).text


def test_a_new_keeper_has_no_rescue_link(site):
    archive = archive_of(site)
    founded = moving.found(archive, "Ours", "phone", "key", site.clock.now)
    restored = moving.restore(archive, moving.file_of(archive, founded), "phone", "key", site.clock.now)
    assert [each.digest for each in (*founded.keepers, *restored.keepers)] == ["", ""]
