"""A script's move is made without a read, and is checked like any other."""

from contextlib import closing
from io import BytesIO
from urllib.parse import urlencode

import pytest

from harness.servers import RedisServer
from playnine.store.base import StoreDown
from playnine.store.redis import ROOM, RedisStore
from playnine.web.screens import learner
from tests.support.party import Party
from tests.support.patched import HTMX, PatchedPage, board_in, canonical
from tests.support.scenes import Site

BY_POLL = HTMX | {"Answer-By-Poll": "1"}


def send(phone, move, headers=BY_POLL, **fields):
    address, form = phone.page.form("move", move)
    return phone.request("POST", address, form | fields, headers)


@pytest.fixture
def redis(tmp_path):
    with RedisServer(tmp_path) as server, server.client() as client:
        server.commands = client
        yield server


@pytest.fixture
def on_redis(tmp_path, redis):
    with closing(RedisStore(redis.url)) as store:
        yield Site(tmp_path, store)


def commands_for(redis, work):
    redis.commands.config_resetstat()
    work()
    calls = {name[8:]: each["calls"] for name, each in redis.commands.info("commandstats").items()}
    return {name: count for name, count in calls.items() if not name.startswith(("info", "config"))}


def test_a_move_is_answered_once_by_the_poll_that_is_waiting(site):
    party = Party(site, "playing")
    answer = send(party.ann, "draw")
    assert (answer.status, answer.body) == (204, b"")
    assert int(answer.headers["Revision"]) == party.room.revision
    assert "discard" in party.ann.poll().moves


def test_with_no_poll_waiting_the_answer_is_the_board_and_says_when_to_poll(site):
    party = Party(site, "playing")
    page = PatchedPage(party.ann)
    answer = page.press(next(each for each in page.buttons("move") if each.get("value") == "draw"))
    assert answer.headers["Poll-After"] == "2700"
    assert canonical(page.board) == canonical(board_in(party.ann.reload()))


@pytest.mark.parametrize(
    ("headers", "fields", "status"),
    [
        ({"Sec-Fetch-Site": "cross-site"}, {}, 403),
        ({"Origin": "https://elsewhere.example"}, {}, 403),
        ({}, {"csrf": "guess"}, 403),
        ({}, {"token": "nonsense"}, 400),
        ({}, {"move": "swap:0"}, 409),
    ],
)
def test_it_is_refused_as_a_plain_form_would_be(site, headers, fields, status):
    party = Party(site, "playing")
    address, form = party.ann.page.form("move", "draw")
    before = party.room
    plain, scripted = (
        party.ann.request("POST", address, form | fields, headers | how) for how in ({}, BY_POLL)
    )
    assert (scripted.status, scripted.alert) == (plain.status, plain.alert)
    assert (plain.status, party.room) == (status, before)


def pace_of(answer):
    return answer.headers["Poll-After"], answer.headers.get("Poll-Held")


def test_where_polls_are_held_only_the_one_phone_that_has_a_move_waits_before_its_next(tmp_path):
    party = Party(Site(tmp_path, hold_capacity=5), "playing")
    party.ann.page = send(party.ann, "take", HTMX)
    assert pace_of(party.ann.page) == ("2700", "1")
    assert [pace_of(each.poll()) for each in (party.bo, party.tv)] == [("0", None)] * 2
    assert pace_of(send(party.ann, "swap:0", HTMX)) == ("0", None)
    assert pace_of(party.bo.poll()) == ("2700", "1")


def test_in_a_lap_nobody_waits_before_a_held_poll_until_the_others_are_done(tmp_path):
    party = Party(Site(tmp_path, hold_capacity=5), "playing", players=2, ready_golf=True)
    party.ann.page = send(party.ann, "take", HTMX)
    assert pace_of(party.ann.page) == pace_of(party.bo.poll()) == ("0", None)
    send(party.ann, "swap:0", HTMX)
    assert pace_of(party.bo.poll()) == ("2700", "1")


def test_a_second_tap_changes_nothing_and_gets_the_board(site):
    party = Party(site, "playing")
    first, second = send(party.ann, "draw"), send(party.ann, "draw")
    assert (second.status, party.room.revision) == (200, int(first.headers["Revision"]))
    assert "discard" in second.moves


def test_a_body_that_was_cut_short_makes_no_move(site):
    party = Party(site, "playing")
    address, form = party.ann.page.form("move", "draw")
    body, before = urlencode(form).encode(), party.room
    answer = party.ann.client.post(
        address,
        headers=BY_POLL,
        content_type="application/x-www-form-urlencoded",
        input_stream=BytesIO(body),
        environ_overrides={"CONTENT_LENGTH": str(len(body) + 1)},
    )
    assert (answer.status_code, party.room) == (400, before)


def test_a_move_that_reads_a_tip_is_made_once_and_sets_the_cookie(site):
    party = Party(site, "playing")
    party.ann.client.set_cookie(learner.COOKIE, learner.NEWCOMER.cookie)
    party.ann.reload()
    revision = party.room.revision
    answer = send(party.ann, "draw")
    assert (answer.status, party.room.revision) == (200, revision + 1)
    assert "goal" not in party.ann.client.get_cookie(learner.COOKIE).value


def test_a_store_that_is_down_is_asked_once_and_named(site, monkeypatch):
    party, asked = Party(site, "playing"), []

    def fail(*arguments, **named):
        asked.append(arguments)
        raise StoreDown

    monkeypatch.setattr(site.store, "save_over", fail)
    answer = send(party.ann, "draw")
    assert (answer.status, len(asked)) == (503, 1)
    assert answer.alert


@pytest.mark.parametrize("reacts", [False, True])
def test_a_move_is_one_script_and_no_read(redis, on_redis, reacts):
    party = Party(on_redis, "playing")
    party.ann.page = send(party.ann, "draw", HTMX)
    if reacts:
        party.send(1, reaction="wow")
    mark = on_redis.store.head("KRTV").crowd
    commands = commands_for(redis, lambda: send(party.ann, "discard"))
    assert commands == {"evalsha": 1, "get": 1, "set": 1, "publish": 1}
    assert (party.room.game.hole.held, on_redis.store.head("KRTV").crowd, bool(mark)) == (None, mark, reacts)


def test_what_another_server_wrote_meanwhile_is_kept(tmp_path, on_redis):
    party, other = Party(on_redis, "playing"), Site(tmp_path, on_redis.store)
    other.browser(1, "/play/KRTV").act("rename", 1, name="Robert")
    assert send(party.ann, "draw").status == 204
    assert (party.room.players[1].name, party.room.game.hole.held is None) == ("Robert", False)


def test_a_move_that_memory_would_refuse_is_judged_on_the_stored_room(tmp_path, on_redis):
    party, other = Party(on_redis, "playing"), Site(tmp_path, on_redis.store)
    stale_token = party.ann.page.form("move", "draw")[1]["token"].split(".")
    party.ann.page = other.browser(0, "/play/KRTV").move("draw")
    token = party.ann.page.form("move", "discard")[1]["token"].split(".")
    assert send(party.ann, "discard", token=".".join([*token[:-1], stale_token[-1]])).status == 204


def test_a_snapshot_that_was_damaged_under_its_head_is_not_overwritten(redis, on_redis):
    party = Party(on_redis, "playing")
    damaged = redis.commands.get(f"{ROOM}KRTV")[:-40]
    redis.commands.set(f"{ROOM}KRTV", damaged)
    assert send(party.ann, "draw").status == 410
    assert redis.commands.get(f"{ROOM}KRTV") == damaged
