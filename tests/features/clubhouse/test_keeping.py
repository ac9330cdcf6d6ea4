"""Founding a clubhouse, which games count in it, and who is given its link."""

from contextlib import ExitStack, suppress
from itertools import count
from unittest.mock import patch

import pytest

from playnine.features.clubhouse import finding
from playnine.store.base import ReadOnlyStore
from tests.support.clubs import DAY, archive_of, clubhouse_with, founded, ladder_on, link_on
from tests.support.party import Party, hurry_until
from tests.support.scenes import Site


def table_from(site, link, browser, **fields):
    address, form = browser.get(link).form_to("/rooms")
    return browser.post(address, form | fields).path.rpartition("/")[2]


def test_keeping_a_game_founds_a_clubhouse_that_its_players_alone_can_find(site):
    party, link = founded(site)
    party.stranger().join("KRTV", "Wes", mode="watch")
    latecomer = party.stranger()
    page = site.browser(at=link).page
    places = {name: seat["data-place"] for name, seat in party.tv.reload().seats.items()}
    assert ladder_on(page) == {name: (1, place == "1") for name, place in places.items()}
    assert link_on(party.bo.reload(), "clubhouse") == link_on(party.bo.get("/"), "clubhouse") == link
    assert "noindex" in party.bo.page.headers["X-Robots-Tag"] and "noindex" in page.headers["X-Robots-Tag"]
    assert page.headers["Referrer-Policy"] == "strict-origin"
    game = link_on(page, "game")
    seen = (party.tv.page, latecomer.join("KRTV", "Zed"), latecomer.get(game), latecomer.get("/"))
    assert not any(link.rpartition("/")[2] in each.html for each in seen)
    assert link_on(party.bo.get(game), "clubhouse") == link
    assert "keep" not in party.ann.reload().actions


def test_a_browser_is_told_if_its_having_the_link_could_not_be_stored(site):
    party, link = founded(site)
    newcomer, items = party.stranger(), site.store.items
    site.clock.now += 2 * DAY
    with (
        patch.object(items, "add", side_effect=ReadOnlyStore),
        patch.object(items, "replace", side_effect=ReadOnlyStore),
    ):
        new, known = newcomer.get(link), party.bo.get(link)
    assert (new.status, known.status) == (503, 200)
    assert "may not count" in new.text and "may not count" not in known.text
    assert set(ladder_on(new)) == {"Ann", "Bo"}
    assert link_on(newcomer.get("/"), "clubhouse") is None
    assert newcomer.get(link).status == 200
    assert link_on(newcomer.get("/"), "clubhouse") == link


@pytest.mark.parametrize(("name", "cause"), [(" ", "Type a name"), ("x" * 41, "40 is the most")])
def test_a_bad_name_is_refused_and_offered_again(site, name, cause):
    page = Party(site, "finished", 2, holes=1).ann.act("keep", clubhouse_name=name)
    assert (
        cause in page.alert and page.soup.select_one("details[open] [name=clubhouse_name]")["value"] == name
    )


def test_later_games_count_and_the_lobby_shows_how_everybody_stands(site):
    party, link = founded(site)
    party.ann.act("rematch")
    assert "Sunday Swingers" in party.tv.reload().text
    assert len(party.tv.page.soup.select("[data-seat] .rung")) == 2
    party.hurry_on(*party.phones)
    assert [games for games, _ in ladder_on(party.ann.get(link)).values()] == [2, 2]


def test_a_table_started_there_counts_and_offers_members_their_names(site):
    party, link = founded(site)
    code, guest = table_from(site, link, site.browser()), site.browser()
    assert party.bo.get(f"/join/{code}").soup.select_one("input[name=name]")["value"] == "Bo"
    party.bo.join(code, "BO")
    assert link_on(guest.join(code, "Gus"), "clubhouse") is None
    party.bo.act("start", holes="1")
    hurry_until([party.bo, guest], "finished")
    party.bo.act("give_link")
    assert link_on(guest.reload(), "clubhouse") == link
    games = {name: games for name, (games, _) in ladder_on(guest.get(link)).items()}
    assert games == {"Ann": 1, "Bo": 2, "Gus": 1}


def test_a_guessed_code_leads_to_no_link_even_beside_an_absent_member(site):
    party, link = founded(site)
    code, guesser = table_from(site, link, site.browser()), site.browser()
    guesser.join(code, "Eve")
    party.bo.join(code, "Bo")
    guesser.act("cover", 1)
    guesser.act("start", holes="1")
    hurry_until([guesser], "finished")
    assert "does not count" in guesser.reload().text
    assert link_on(guesser.page, "clubhouse") is link_on(guesser.get("/"), "clubhouse") is None
    assert ladder_on(party.ann.get(link))["Bo"][0] == 1


def test_only_the_host_ties_a_table_and_the_game_on_show_counts(site):
    link, party = f"/clubhouse/{clubhouse_with(site, []).link}", Party(site, "lobby", 2)
    party.hurry_on(*party.phones)
    party.ann.get(link)
    address, form = party.ann.get("/play/KRTV/clubhouse").form("clubhouse", link.rpartition("/")[2])
    assert party.send(1, address, clubhouse=form["clubhouse"]).status == 403
    assert link_on(party.ann.post(address, form), "clubhouse") == link
    party.ann.post(address, form)
    assert [games for games, _ in ladder_on(party.ann.get(link)).values()] == [1, 1]


def test_a_scorepad_counts_once_and_a_correction_moves_the_win(site):
    link, phone = f"/clubhouse/{clubhouse_with(site, []).link}", site.browser()
    code = table_from(site, link, phone, mode="pad")
    for name in ("Ann", "Bo"):
        phone.act("add_seat", name=name)
    phone.act("start", holes="1")
    game = link_on(phone.act("score", score_0="3", score_1="9"), "game")
    assert ladder_on(phone.get(link)) == {"Ann": (1, 1), "Bo": (1, 0)}
    address, form = phone.get(f"/play/{code}/hole/1").form("action", "correct")
    phone.post(address, form | {"score_0": "30"})
    assert ladder_on(phone.get(link)) == {"Ann": (1, 0), "Bo": (1, 1)}
    assert phone.get(game).seats["Ann"]["data-total"] == "30"


class Killed(BaseException):
    pass


def test_a_game_counts_once_whichever_write_the_server_dies_after(tmp_path):
    for writes in count(1):
        site, made = Site(tmp_path / str(writes)), count(1)
        link, party = f"/clubhouse/{clubhouse_with(site, []).link}", Party(site, "scored", 2, hole=1)
        party.ann.post("/play/KRTV/clubhouse", party.ann.get(link).form_to("/rooms")[1])
        party.ann.act("next")
        party.bo.move("flip:0")
        party.ann.move("flip:0")

        def dying(write, made=made, writes=writes):
            def wrapped(*arguments, **more):
                result = write(*arguments, **more)
                if next(made) == writes:
                    raise Killed
                return result

            return wrapped

        with ExitStack() as stack, suppress(Killed):
            for owner, name in (
                (site.store, "save"),
                (site.store.items, "add"),
                (site.store.items, "replace"),
            ):
                stack.enter_context(patch.object(owner, name, dying(getattr(owner, name))))
            party.send(0, action="end", confirmed="1")
            break
        assert "give_link" in party.ann.reload().actions
        assert [games for games, _ in ladder_on(party.bo.get(link)).values()] == [1, 1], writes
    assert writes > 5


def test_new_clubhouses_are_limited_for_each_address(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "NEW_CLUBHOUSES", finding.NEW_CLUBHOUSES._replace(most=1))
    site = Site(tmp_path, rate_limits=True)
    assert founded(site)[1]
    page = Party(site, "finished", 2, holes=2).ann.act("keep", clubhouse_name="Second")
    assert page.status == 429 and "Too many new clubhouses" in page.alert


def test_typing_the_name_of_ones_own_clubhouse_founds_no_second_one(site):
    link, party = f"/clubhouse/{clubhouse_with(site, []).link}", Party(site, "finished", 2, holes=1)
    site.browser(0, link)
    assert link_on(party.ann.act("keep", clubhouse_name=" sunday  swingers"), "clubhouse") == link
    assert set(ladder_on(party.ann.get(link))) == {"Ann", "Bo"}
    assert len(archive_of(site).clubhouses.kept.every_key()) == 1


@pytest.mark.parametrize(("mode", "rotates"), [("", True), ("phone", True), ("pad", False)])
def test_only_a_clubhouses_tables_take_turns_to_tee_off(site, mode, rotates):
    link = f"/clubhouse/{clubhouse_with(site, []).link}"
    assert site.room(table_from(site, link, site.browser(), mode=mode)).options.rotate is rotates
    assert not site.room(site.browser().open_table(mode=mode)).options.rotate


@pytest.mark.sweep
@pytest.mark.parametrize("kind", ["game", "clubhouse", "signpost", "locker"])
def test_a_replica_that_is_behind_drops_no_game(site, kind):
    party, items = Party(site, "finished", 2, holes=1), site.store.items
    load = items.load
    with patch.object(items, "load", lambda of, keys: [None] * len(keys) if of == kind else load(of, keys)):
        link = link_on(party.ann.act("keep", clubhouse_name="Ours"), "clubhouse")
        party.hurry_on(*party.phones)
    assert [games for games, _ in ladder_on(party.ann.get(link)).values()] == [2, 2]


def test_a_correction_counts_for_the_names_that_the_scorepad_has_by_then(site):
    link, phone = f"/clubhouse/{clubhouse_with(site, []).link}", site.browser()
    code = table_from(site, link, phone, mode="pad")
    for name in ("Ann", "Bo"):
        phone.act("add_seat", name=name)
    phone.act("start", holes="1")
    game = link_on(phone.act("score", score_0="3", score_1="9"), "game")
    phone.act("rename", 1, name="Cy")
    address, form = phone.get(f"/play/{code}/hole/1").form("action", "correct")
    phone.post(address, form | {"score_0": "30"})
    assert ladder_on(phone.get(link)) == {"Ann": (1, 0), "Cy": (1, 1)}
    assert set(phone.get(game).seats) == {"Ann", "Cy"}
