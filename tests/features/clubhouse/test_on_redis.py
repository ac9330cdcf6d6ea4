"""A clubhouse on a real Redis that fails, fills up, or lets things expire."""

import json
from contextlib import closing, contextmanager
from itertools import count
from unittest.mock import patch

import pytest
from redis.connection import Connection
from redis.exceptions import ConnectionError as RedisConnectionError

from harness.servers import RedisServer
from playnine.features.clubhouse.pages.keepers import QUESTIONS
from playnine.store import open_store
from tests.support.browser import play_until
from tests.support.clubs import (
    DAY,
    Club,
    archive_of,
    clubhouse_with,
    founded,
    history,
    link_on,
    made_game,
    upload,
)
from tests.support.party import Party
from tests.support.scenes import Site

GAMES = [made_game(0, {"Ann": [1], "Bo": [5]}), made_game(1, {"Annie": [-9], "Bo": [5]})]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture
def redis(server):
    with server.client() as client:
        client.config_set("maxmemory", 0)
        client.flushall()
        yield client


@pytest.fixture
def site(server, redis, tmp_path):
    with closing(open_store(server.url, tmp_path)) as store:
        yield Site(tmp_path, store)


@contextmanager
def outage(at):
    """Redis carries out the command of this number, but its reply is lost, and then nothing gets through."""
    replies, lost = count(1), []
    send, read = Connection.send_packed_command, Connection.read_response

    def sending(connection, *arguments, **more):
        if lost:
            raise RedisConnectionError
        send(connection, *arguments, **more)

    def reading(connection, *arguments, **more):
        reply = read(connection, *arguments, **more)
        if next(replies) >= at:
            lost.append(reply)
            raise RedisConnectionError
        return reply

    with patch.multiple(Connection, send_packed_command=sending, read_response=reading):
        yield lost


def what_is_kept(site):
    """Of every clubhouse, less what is random."""
    archive = archive_of(site)
    houses = map(archive.clubhouses.get, archive.clubhouses.kept.every_key())
    return sorted(
        (
            house.name,
            [(each.name, house.tally.standings.get(each.id)) for each in house.members],
            [bool(archive.games.get(each.game)) for each in house.recent],
            [(each.device, each.invited_at) for each in house.keepers],
            archive.clubhouses.at(house.link) == house,
            [
                device
                for device in archive.known_links.kept.every_key()
                if archive.known_links.link_of(device, house)
            ],
        )
        for house in houses
    )


def sending(browser, address, form):
    return lambda: browser.request("POST", address, form)


def a_keepers_tool(site, action):
    club = Club(site, GAMES)
    club.do("invite")
    club.use(club.keeper_link("invitation"), 1)
    if action == "unstrike":
        club.do("strike", game=GAMES[0].id)
    question = club.ask(action, member="3", into="1", name="Nan", game=GAMES[0].id, keeper="0")
    return sending(site.browser(0), *question.form("confirmed", "1"))


def a_keepers_link(site, action):
    browser, link = site.browser(1), Club(site, GAMES).keeper_link("rescue")
    return sending(browser, *browser.get(link).form("confirmed", "1"))


def a_restore(site, action):
    club = Club(site, GAMES)
    file = site.browser().get(f"{club.link}.json").body
    club.do("delete")
    return lambda: upload(site, file, attempt="one")


def at_a_table(site, action):
    party = Party(site, "finished", 2, holes=1)
    if action == "keep":
        address, form = party.ann.page.form("action", "keep")
        return sending(party.ann, address, form | {"clubhouse_name": "Ours"})
    link = Club(site, GAMES).house.link
    site.browser(0, f"/clubhouse/{link}")
    tie = party.ann.get("/play/KRTV/clubhouse").form("clubhouse", link)
    if action == "tie":
        return sending(party.ann, *tie)
    page = party.ann.post(*tie)
    if action == "count_game":
        party.ann.act("rematch")
        party.ann.act("start", holes="1")
        party.ann.act("step_away")
        party.bo.act("rename", name="Bob")
        play_until([party.bo], "finished")
        page = party.ann.reload()
    return sending(party.ann, *page.form("action", action))


def a_correction(site, action):
    phone = site.browser()
    address, form = phone.get(Club(site, GAMES).link).form_to("/rooms")
    code = phone.post(address, form | {"mode": "pad"}).path.rpartition("/")[2]
    for name in ("Ann", "Bo"):
        phone.act("add_seat", name=name)
    phone.act("start", holes="1")
    phone.act("score", score_0="3", score_1="9")
    address, form = phone.get(f"/play/{code}/hole/1").form("action", "correct")
    return sending(phone, address, form | {"score_0": "30"})


ACTIONS = {
    **dict.fromkeys(QUESTIONS, a_keepers_tool),
    "rescue": a_keepers_link,
    "restore": a_restore,
    "correct": a_correction,
    **dict.fromkeys(("keep", "tie", "count_game", "give_link"), at_a_table),
}


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_that_meets_an_outage_at_any_command_is_done_once_when_sent_again(site, redis, action):
    send, outcomes = ACTIONS[action](site, action), []
    before, saved = what_is_kept(site), {key: redis.dump(key) for key in redis.keys("*")}
    for command in count(1):
        redis.flushall()
        for key, value in saved.items():
            redis.restore(key, 0, value)
        with outage(command) as lost:
            assert send().status in (303, 503), command
        assert send().status == 303, command
        # What a table has put off is done at its next request.
        site.clock.now += 10
        for code in site.store.codes():
            site.browser().request("GET", f"/tv/{code}")
        site.clock.now -= 10
        outcomes.append(what_is_kept(site))
        if not lost:
            break
    assert command > 2 and outcomes == [outcomes[-1]] * command
    assert outcomes[-1] != before


def large_file(site, games):
    club = Club(site, history(1))
    file = json.loads(site.browser().get(f"{club.link}.json").body)
    return json.dumps(file | {"games": file["games"] * games}).encode()


@pytest.mark.parametrize(("policy", "tells_its_memory"), [("volatile-lru", True), ("noeviction", False)])
def test_a_restore_that_would_fill_it_leaves_nothing_and_stops_nobody(site, redis, policy, tells_its_memory):
    file, party = large_file(site, 600), Party(site, "playing", 2)
    keys = set(redis.keys())
    redis.config_set("maxmemory-policy", policy)
    redis.config_set("maxmemory", redis.info("memory")["used_memory"] + 1_500_000)
    with patch.object(
        site.store, "spare_bytes", site.store.spare_bytes if tells_its_memory else lambda: None
    ):
        assert "too little room" in upload(site, file).alert
    assert set(redis.keys()) == keys
    assert party.ann.move("draw").status == 200
    assert (
        upload(site, json.dumps(json.loads(file) | {"games": json.loads(file)["games"][:50]}).encode()).status
        == 303
    )


def test_only_what_no_clubhouse_keeps_expires(site, redis):
    empty = clubhouse_with(site, [], "Empty")
    loose = link_on(Party(site, "finished", 2, holes=2).ann.page, "game")
    party, link = founded(site, seed=1)
    kept, reader = link_on(party.ann.page, "game"), site.browser()
    assert 89 * DAY < redis.ttl(f"playnine:shelf:game:{loose.rpartition('/')[2]}") <= 90 * DAY
    for key in redis.keys("*"):
        if redis.ttl(key) > 0:
            redis.pexpireat(key, 1)
    paths = (link, kept, loose, f"/clubhouse/{empty.link}", "/tv/KRTV")
    assert [reader.get(path).status for path in paths] == [200, 200, 404, 404, 404]
    assert link_on(party.bo.get("/"), "clubhouse") == link
