"""Reactions and nudges reach every screen, and touch nothing else."""

from dataclasses import replace

import pytest

from playnine.features.audience import nudges, reactions
from playnine.features.audience.reactions import MOST_SHOWN
from playnine.room.crowd import REACTION_LASTS, Emote
from playnine.room.people import seating
from playnine.store import open_store
from playnine.store.redis.client import Client
from playnine.web.live import pacing
from tests.support.held import holding
from tests.support.party import EVERY_MOMENT, Party
from tests.support.scenes import Site, device, scene

HTMX = {"HX-Request": "true"}


def react(phone, emote="wow", headers=HTMX):
    return phone.request("POST", *phone.page.form("reaction", emote), headers=headers)


def shown(page):
    return [
        (each.get("data-from"), each.get("data-reaction")) for each in page.find_all("//*[@data-reaction]")
    ]


def poll(screen, extra=""):
    """As the script does, saying which parts the page has."""
    have = ".".join(each["data-mark"] for each in screen.page.soup.select("[data-mark]:not(#poll)"))
    return screen.request("GET", f"{screen.page.poll}&have={have}{extra}", headers=HTMX)


def ids_in(patch):
    return [each["id"] for each in patch.soup.select("[hx-swap-oob]")]


def with_watchers(count):
    room = scene("playing", 3)
    for number in range(count):
        room = seating.watch(room, device(f"w{number}"), f"Fan {number}")
    return room


@pytest.mark.parametrize("moment", EVERY_MOMENT)
def test_a_reaction_shows_everywhere_for_a_few_seconds_and_writes_no_room(site, moment):
    party = Party(site, moment)
    before = site.store.load("KRTV")
    assert [button["value"] for button in party.bo.page.buttons("reaction")] == list(Emote)
    assert react(party.bo, "ouch", headers={}).status == 303
    assert shown(party.tv.poll()) == shown(party.ann.reload()) == [("Bo", "ouch")]
    after = site.store.load("KRTV")
    assert (after.head.write, after.snapshot) == (before.head.write, before.snapshot)
    site.clock.now += REACTION_LASTS
    assert shown(party.tv.reload()) == []


def test_a_move_from_before_a_reaction_still_lands(site):
    party = Party(site, "playing")
    draw = party.ann.page.form("move", "draw")
    assert react(party.ann).status == react(party.bo).status == 204
    assert party.ann.post(*draw).pile("held")
    assert len(shown(party.tv.reload())) == 2


def test_a_poll_brings_reactions_alone_and_keeps_no_forgotten_screen_awake(site):
    party = Party(site, "playing")
    react(party.bo)
    for screen in party.tv, party.ann:
        patch = poll(screen, f"&idle={pacing.FORGOTTEN_AFTER}")
        assert (ids_in(patch), patch.headers["Poll-After"]) == (["poll", "bursts"], "stop")
        assert patch.soup.find(id="poll")["data-token"] == screen.page.soup.find(id="poll")["data-token"]
        assert patch.soup.find(id="bursts")["aria-hidden"] == "true"
        assert screen.request("GET", patch.poll, headers=HTMX).status == 204
    assert poll(party.carmen, "&hidden=1").status == 204


def test_a_browser_gets_one_a_second_on_any_server_however_many_seats_it_has(site, tmp_path):
    party = Party(site, room=seating.add_person(scene("lobby", 2), device(0), "Kid", site.clock.now))
    other = Site(tmp_path, store=site.store).browser(0, "/play/KRTV")
    react(party.ann, "wow")
    assert react(other, "fire").status == 204
    assert party.send(0, reaction="love", token="1.0.0.0.0.2.1").status == 303
    assert shown(party.tv.reload()) == [("Ann", "wow")]
    site.clock.now += 1
    react(party.ann, "laugh")
    assert shown(party.tv.reload()) == [("Ann", "laugh")]


def test_the_host_turns_reactions_off_and_on(site):
    party = Party(site, "playing")
    party.ann.act("reactions_off")
    assert react(party.bo).status == 204
    assert site.store.head("KRTV").crowd == 0
    assert not party.bo.reload().buttons("reaction")
    party.ann.act("reactions_on")
    assert party.bo.reload().buttons("reaction")


def test_a_stranger_and_an_unknown_reaction_are_refused(site):
    party = Party(site, "playing")
    assert party.send("stranger", reaction="wow").status == 403
    assert party.send(0, reaction="<b>").status == 400
    assert party.send(0, reaction="wow", csrf="wrong").status == 403
    assert site.store.head("KRTV").crowd == 0


def test_a_hundred_watchers_make_few_writes_and_crowd_out_no_player(site):
    party, marks = Party(site, room=with_watchers(100)), set()
    for second in range(4):
        for number in range(25 * second, 25 * second + 25):
            party.send(f"w{number}", reaction="applause")
            marks.add(site.store.head("KRTV").crowd)
        site.clock.now += 1 if second < 3 else 0
    assert len(marks) == 4 * reactions.FROM_WATCHERS_A_SECOND
    react(party.bo)
    on_tv = shown(party.tv.reload())
    assert len(on_tv) == MOST_SHOWN
    assert ("Bo", "wow") in on_tv


def test_an_unchanged_poll_is_still_one_redis_command(redis_url, tmp_path, monkeypatch):
    store = open_store(redis_url, tmp_path)
    site = Site(tmp_path, store=store)
    site.put(scene("playing", code="RCTN"))
    react(site.browser(1, "/play/RCTN"))
    tv, sent, run = site.browser("tv", "/tv/RCTN"), [], Client.run
    monkeypatch.setattr(Client, "run", lambda client, *words: sent.append(words[0]) or run(client, *words))
    assert (shown(tv.page), tv.poll().status, sent) == ([("Bo", "wow")], 204, ["GETRANGE"])
    store.close()


def test_a_held_poll_batches_reactions_but_never_holds_back_a_move(tmp_path, monkeypatch):
    monkeypatch.setitem(pacing.REACTIONS_EVERY, "play", 600)
    party = Party(Site(tmp_path, hold_capacity=9), "playing")
    with holding(party.site, party.tv, party.carmen) as (on_tv, on_phone):
        react(party.bo)
        assert shown(on_tv.result()) == [("Bo", "wow")]
        assert not on_phone.done()
        party.ann.move("draw")
        assert (shown(on_phone.result()), on_phone.result().status) == ([("Bo", "wow")], 200)
        assert on_phone.result().pile("held")


def test_a_slow_player_can_be_nudged_but_not_often(site):
    party = Party(site, "playing")
    assert not party.bo.page.buttons("nudge")
    assert party.bo.page.soup.find(id="nudging")["data-stale-in"] == str(nudges.SLOW_AFTER)
    party.send(1, nudge="0")
    assert site.store.head("KRTV").crowd == 0

    party.wait(nudges.SLOW_AFTER)
    assert poll(party.bo, "&stale=1").buttons("nudge")
    late, revision = party.carmen.reload().form("nudge", 0), party.room.revision
    assert "Ann has been nudged." in party.bo.post(*party.bo.reload().form("nudge", 0)).text
    party.carmen.post(*late)
    assert "A nudge from Bo: over to you." in poll(party.ann).text
    assert party.room.revision == revision
    pulse = party.ann.page.soup.find("iframe")
    assert "A nudge from Bo" in party.ann.request("GET", pulse["src"]).text

    assert "nudge from" not in party.ann.move("draw").text
    party.wait(nudges.AGAIN_AFTER - 1)
    assert not party.carmen.reload().buttons("nudge")
    party.wait(1)
    assert party.carmen.reload().buttons("nudge")


def test_nobody_is_nudged_by_a_watcher_or_while_the_timer_is_paused(site):
    room = with_watchers(1)
    party = Party(site, room=room)
    party.wait(nudges.SLOW_AFTER)
    assert party.send("w0", nudge="0").status == 403
    site.put(replace(room, timer=replace(room.timer, seconds=60, paused_at=site.clock.now)))
    assert not party.bo.reload().buttons("nudge")
