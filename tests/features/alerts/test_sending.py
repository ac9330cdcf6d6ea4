"""Who is alerted and when, as a push service on loopback sees it."""

import json
import logging
import socket
import subprocess
import sys
from dataclasses import replace

import jwt
import pytest

from harness.push_service import KEYS, decrypt, from_base64, public_key, push_service
from harness.servers import AppServer, wait_until
from playnine.config import SettingError, Settings
from playnine.features.alerts import needs, sending, web_push
from playnine.features.slow import mode
from tests.features.alerts.scenes import home_screen_path
from tests.features.me.scenes import move, move_link
from tests.features.slow.test_taking_your_time import DAY, ask_for_seat, finish_turn
from tests.support.browser import Browser
from tests.support.party import Party
from tests.support.scenes import Site, scene

# With none, a page opens a socket to find this machine's own address.
PUBLIC_URL = "https://golf.example"
BOS_TURN = [("1", "Your turn in Play Nine, Bo!")]


@pytest.fixture
def push():
    with push_service() as service:
        yield service


@pytest.fixture
def site(tmp_path, push):
    return Site(tmp_path, public_url=PUBLIC_URL, push_hosts=(push.origin,))


@pytest.fixture
def table(site, push):
    def table(moment="playing", players=3, on=(1,), **options):
        room = mode.begin(scene(moment, players, **{"holes": 3, "hole": 1} | options))
        party = Party(site, room=replace(room, opener_sat=True))
        for who in on:
            assert party.phones[who].act("alerts", subscription=push.subscription(who)).status == 200
        return party

    return table


def second_server(site, tmp_path):
    other = Site(tmp_path, store=site.store, push_hosts=site.settings.push_hosts)
    other.clock.now = site.clock.now
    return other


def test_the_push_service_reads_the_example_in_rfc_8291():
    example = (
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK"
        "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert decrypt(from_base64(example)) == b"When I grow up, I want to be a watermelon"


def test_an_alert_is_signed_with_the_key_on_the_page_and_opens_the_seat(table, push, site, tmp_path):
    party = table()
    finish_turn(party.ann)
    (sent,) = push.received
    key = second_server(site, tmp_path).browser(1, "/play/KRTV").page.find("//@data-push-key")
    token, _, named = sent.headers["Authorization"].removeprefix("vapid t=").partition(", k=")
    claims = jwt.decode(token, public_key(from_base64(key)), ["ES256"], audience=push.origin)
    assert (named, claims["sub"]) == (key, "https://localhost")
    assert int(sent.headers["TTL"]) >= 7 * DAY
    assert sent.alert == {
        "title": "Play Nine",
        "body": "Your turn in Play Nine, Bo!",
        "url": "http://localhost/play/KRTV",
        "tag": sent.headers["Topic"],
        "lang": "en",
        "dir": "ltr",
    }


def test_each_turn_is_told_once_in_the_latest_language_and_replaces_the_last(table, push):
    party = table()
    finish_turn(party.ann)
    party.wait(600)
    party.bo.get("/play/KRTV?lang=de")
    for phone in party.bo, party.carmen, party.ann:
        finish_turn(phone)
    first, second = push.received
    assert second.alert["body"] == "Du bist dran bei Play Nine, Bo!"
    assert first.alert["tag"] == second.alert["tag"]


def test_a_lap_calls_everybody_and_whoever_began_it_only_once_they_may_have_left(table, push):
    party = table("lobby", on=(0, 1, 2))
    party.ann.act("start", ready_golf="on")
    assert [to for to, _ in push.taken()] == ["1", "2"]
    party.wait(needs.LOOKS_FOR - 1)
    assert push.taken() == []
    party.wait(1)
    assert [to for to, _ in push.taken()] == ["0"]
    for phone in party.phones:
        phone.move("flip:0")
        phone.move("flip:1")
    assert [to for to, _ in push.taken()] == ["0", "1"]
    party.ann.move("draw")
    assert [to for to, _ in push.taken()] == ["2"]


def test_a_newcomer_a_request_for_a_seat_a_hole_to_deal_and_the_end_are_told(table, push):
    party = table("lobby", players=2, on=(0, 1))
    dee = party.stranger()
    dee.join("KRTV", "Dee")
    assert push.taken() == [("0", "Dee joined.")]
    ask_for_seat(party, 2)
    assert push.taken() == [("0", "Somebody is asking for a seat.")]
    party.ann.act("start")
    while party.room.phase != "scored":
        for phone in *party.phones, dee:
            finish_turn(phone)
    assert "The hole is over. Any player can deal the next." in dict.fromkeys(
        each for _, each in push.taken()
    )
    party.ann.act("end")
    assert ("1", "Our game of Play Nine is over. See how it ended.") in push.taken()


def test_they_are_offered_once_after_a_first_move_and_the_menu_keeps_the_switch(table, push):
    party = table(on=())

    def is_offered(phone):
        return phone.reload().find("//*[@id='alerts-offer']") is not None

    assert not is_offered(party.ann)
    for phone in party.phones:
        finish_turn(phone)
        assert is_offered(phone)
    party.bo.act("alerts_off")
    finish_turn(party.ann)
    assert [is_offered(phone) for phone in party.phones] == [False, False, True]
    party.carmen.act("alerts", subscription=push.subscription(2))
    party.carmen.act("alerts_off")
    finish_turn(party.bo)
    assert push.taken() == []
    assert "alerts" in party.carmen.reload().actions


def test_a_waiting_player_sends_one_reminder_a_day(table, push, site):
    party = table()
    assert party.send(2, action="remind").status == 409
    finish_turn(party.ann)
    push.taken()
    assert "remind" not in party.bo.reload().actions
    for _ in range(2):
        assert "remind" not in party.ann.act("remind").actions
        assert [each.alert["title"] for each in push.received] == ["The others are waiting"]
        site.clock.now += DAY - 1
        assert party.send(0, action="remind").status == 429
        assert push.taken() == BOS_TURN
        site.clock.now += 1


@pytest.mark.sweep
@pytest.mark.parametrize("status", [500, 429, 302, 307])
def test_a_failed_alert_is_tried_again_less_and_less_often_and_no_redirect_is_followed(table, push, status):
    party = table()
    push.statuses["1"] = status
    finish_turn(party.ann)
    party.wait(600, [party.ann])
    assert set(tries := push.taken()) == set(BOS_TURN)
    assert 3 < len(tries) < 12
    push.statuses.clear()
    party.wait(900, [party.ann])
    assert push.taken() == BOS_TURN


def test_an_alert_that_always_fails_is_given_up_in_the_end(table, push, site, monkeypatch):
    monkeypatch.setattr(sending, "MOST_TRIES", 3)
    party = table()
    push.statuses["1"] = 403
    finish_turn(party.ann)
    party.wait(300, [party.ann])
    assert (push.taken(), party.room.outbox) == (BOS_TURN * 3, ())


def test_a_failed_alert_holds_up_no_other_and_is_not_sent_once_it_is_untrue(table, push):
    party = table(on=(0, 1))
    finish_turn(party.ann)
    finish_turn(party.bo)
    push.statuses["0"] = 503
    finish_turn(party.carmen)
    push.taken()
    ask_for_seat(party, 1)
    assert [to for to, _ in push.taken()] == ["0", "1"]
    party.bo.act("refuse_claim")
    finish_turn(party.ann)
    party.wait(600)
    assert (push.taken(), party.room.outbox) == (BOS_TURN, ())


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_has_ended_is_dropped(table, push, status):
    party = table()
    push.statuses["1"] = status
    finish_turn(party.ann)
    party.wait(600)
    assert push.taken() == BOS_TURN
    assert "alerts" in party.bo.reload().actions


def test_a_silent_push_service_is_asked_for_all_at_once_and_its_late_answers_count(
    table, push, monkeypatch, caplog
):
    monkeypatch.setattr(sending, "PATIENCE", 0.05)
    monkeypatch.setattr(web_push, "TIMEOUT", 60)
    caplog.set_level(logging.INFO, "playnine")
    party = table("lobby", players=8, on=range(1, 8))
    push.answering.clear()
    assert party.ann.act("start").phase == "opening"
    wait_until(lambda: len(push.received) == 7)
    assert "event=alert " not in caplog.text
    push.answering.set()
    wait_until(lambda: caplog.text.count("outcome=sent") == 7)
    party.wait(60, [party.ann])
    assert (len(push.received), party.room.outbox) == (7, ())


def test_another_server_that_delivers_and_writes_meanwhile_sends_no_second(table, push, site, tmp_path):
    party = table()
    carmen = second_server(site, tmp_path).browser(2, "/play/KRTV")
    push.meanwhile = lambda: carmen.act("rename", name="Cam")
    finish_turn(party.ann)
    party.wait(600)
    assert (push.taken(), party.room.players[2].name, party.room.outbox) == (BOS_TURN, "Cam", ())


def _claimed(party):
    ask_for_seat(party, 1)
    party.ann.act("confirm_claim")


@pytest.mark.parametrize(
    "loses_the_seat",
    [
        _claimed,
        lambda party: party.bo.act("leave"),
        lambda party: party.ann.act("remove", 1),
        lambda party: move(move_link(party.bo), party.stranger()),
    ],
)
def test_a_subscription_ends_with_its_browsers_seat(table, push, site, loses_the_seat):
    party = table()
    loses_the_seat(party)
    push.taken()
    finish_turn(party.ann)
    assert push.taken() == []
    assert b"hush" not in site.store.load("KRTV").snapshot


def test_a_subscription_reaches_no_page_and_no_log(table, push, caplog):
    caplog.set_level(logging.DEBUG)
    party = table()
    party.ann.act("watch_link")
    push.statuses["1"] = 500
    finish_turn(party.ann)
    pages = [each.reload() for each in (*party.phones, party.tv)]
    pages.append(party.stranger().get(f"/tv/{party.room.watch_link}"))
    assert "outcome=failed cause=500" in caplog.text
    for text in caplog.text, repr(party.room), *(page.html for page in pages):
        assert not any(secret in text for secret in ("hush", *KEYS.values()))


@pytest.fixture
def connections(monkeypatch):
    """Nothing can be looked up or reached, and any attempt is noted."""
    attempts = []

    def refuse(*address):
        attempts.append(address)
        raise OSError

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    return attempts


def test_only_the_browsers_own_push_services_are_accepted(table, push, connections):
    party = table(on=())

    def answer_to(endpoint):
        return party.send(2, action="alerts", subscription=json.dumps({"endpoint": endpoint, "keys": KEYS}))

    for endpoint in (
        "https://push.example/hush",
        "http://fcm.googleapis.com/hush",
        "https://fcm.googleapis.com:8443/hush",
        "https://fcm.googleapis.com.example/hush",
        "https://fcm.googleapis.com@push.example/hush",
        "https://push.example\\.push.apple.com/hush",
        "https://push.example#.push.apple.com/hush",
        "https://notpush.apple.com/hush",
        "https://fcm.googleapis.com/hush\r\nHost: push.example",
        "https://fcm.googleapis.com/" + "hush" * 600,
        push.origin.replace("http", "https") + "/hush",
    ):
        page = answer_to(endpoint)
        assert (page.status, "push services" in page.alert, "hush" in page.html) == (400, True, False), (
            endpoint
        )
    for host in "fcm.googleapis.com", "web.push.apple.com", "wns2-par02p.notify.windows.com":
        assert answer_to(f"https://{host}/w/?token=a%2b").status == 303
    assert connections == []


def test_a_host_that_is_no_longer_allowed_is_sent_nothing(table, site, tmp_path, connections):
    table()
    assert not finish_turn(
        Site(tmp_path, store=site.store, public_url=PUBLIC_URL).browser(0, "/play/KRTV")
    ).moves
    assert connections == []


def test_a_subscription_that_cannot_be_used_is_refused(table, push):
    party, good = table(on=()), json.loads(push.subscription(1))
    assert "JavaScript" in party.bo.act("alerts").alert
    bad_keys = ({}, KEYS | {"auth": "AA"}, KEYS | {"auth": "é"}, KEYS | {"p256dh": "B" + "A" * 86})
    for text in "{", "[]", "null", *(json.dumps(good | {"keys": keys}) for keys in bad_keys):
        page = party.send(1, action="alerts", subscription=text)
        assert (page.status, "could not be read" in page.alert) == (400, True), text
    assert party.send("stranger", action="alerts", subscription=push.subscription(1)).status == 403


def test_the_setting_takes_origins_and_nothing_else():
    def read(text):
        return Settings.from_env({"PLAYNINE_PUSH_HOSTS": text}).push_hosts

    assert read("https://Push.example:443/, http://[::1]:81,") == ("https://push.example", "http://[::1]:81")
    for text in "push.example", "https://push.example/path", "https://*.example", "https://a:99999":
        with pytest.raises(SettingError, match="PLAYNINE_PUSH_HOSTS"):
            read(text)


def test_a_live_table_has_nothing_of_alerts(table, push, site):
    party = table()
    party.ann.act("play_live")
    assert "alerts" not in finish_turn(party.ann).html
    assert party.send(1, action="alerts", subscription=push.subscription(1)).status == 400
    assert push.taken() == []
    party.ann.act("take_time")
    assert push.taken() == BOS_TURN


def test_starting_imports_no_cryptography():
    check = "import sys, playnine.app; sys.exit('cryptography' in sys.modules or 'webpush' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], check=False).returncode == 0


def test_an_icon_on_the_home_screen_brings_the_seats_and_then_opens_the_front_page(table, site):
    party = table(on=())
    saved, path = move_link(party.bo), home_screen_path(party.bo)
    assert path.startswith(saved)
    address = party.bo.page.find("//link[@rel='manifest']/@href")
    manifest = site.browser().get(address).html
    assert json.loads(manifest)["display"] == "standalone"
    assert "start_url" not in manifest
    assert "/me/" not in address + manifest
    assert party.bo.page.headers["Cache-Control"] == "no-store"
    icon = site.browser()
    move(path, icon)
    assert icon.get("/play/KRTV").you == "Bo"
    assert icon.page.find("//a[contains(@class, 'on-home-screen')]/@href") == "/"
    assert [each.get(path).path for each in (icon, party.bo, party.stranger())] == ["/"] * 3


def test_an_icon_that_was_added_elsewhere_takes_a_pasted_link(table, site):
    link, icon = move_link(table(on=()).bo), site.browser()
    address, form = icon.get("/me").form_to("/home-screen")
    assert icon.post(address, form | {"link": "https://golf.example/"}).status == 404
    assert "move_here" in icon.post(address, form | {"link": f" https://golf.example{link}\n"}).actions


def test_gunicorn_sends_from_its_cooperative_worker(tmp_path, push):
    with AppServer(tmp_path, env={"PLAYNINE_PUSH_HOSTS": push.origin}) as server:
        ann, bo = Browser(server.url), Browser(server.url)
        code = ann.open_table(mode="slow")
        ann.join(code, "Ann")
        bo.join(code, "Bo")
        bo.act("alerts", subscription=push.subscription(1))
        ann.act("start")
        wait_until(lambda: push.received)
        assert push.taken() == BOS_TURN
