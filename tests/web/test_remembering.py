"""What a process remembers between moves changes no page."""

from dataclasses import replace
from random import Random

import pytest

from playnine.room.model import Timer
from playnine.room.people import seating
from playnine.web.phone import menu
from playnine.web.screens import learner
from tests.support.party import Party
from tests.support.scenes import NOW, Site, device, scene

ONWARD = ("start", "next", "rematch")


def press_something(browser, rng):
    page = browser.reload()
    moves = [("move", move) for move in page.moves] + [
        ("action", each) for each in ONWARD if each in page.actions
    ]
    others = [(name, each["value"]) for name in ("action", "tips") for each in page.buttons(name)]
    if buttons := others if rng.random() < 0.15 else moves:
        browser.post(*page.form(*rng.choice(buttons)))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seed", "moment"), [(0, "opening"), (1, "playing"), (2, "last_turns"), (3, "lobby")]
)
def test_after_any_moves_and_actions_the_menu_is_as_if_worked_out_afresh(tmp_path, seed, moment):
    site, rng = Site(tmp_path), Random(seed)
    room = seating.watch(replace(scene(moment, 3, hole=1, holes=2), timer=Timer(120, NOW)), device(5), "Fan")
    # On odd seeds the first phone is shared.
    party = Party(site, room=room.with_player(2, device=device(0)) if seed % 2 else room)
    browsers = [*party.phones[: 3 - seed % 2], site.browser(5, "/play/KRTV"), party.tv]
    party.bo.client.set_cookie(learner.COOKIE, learner.NEWCOMER.cookie)
    context = site.app.extensions["playnine"]
    for _ in range(20):
        site.clock.now += 1
        for browser in browsers:
            press_something(browser, rng)
            remembered = browser.reload().html
            kept = context.tables.get("KRTV")
            context.tables.put("KRTV", kept._replace(without_play=None))
            assert browser.reload().html == remembered
            context.tables.put("KRTV", kept)


def test_a_phones_menu_is_worked_out_once_however_many_moves_are_made(site, monkeypatch):
    party, made = Party(site, "playing"), []
    monkeypatch.setattr(menu, "host_sections", lambda phone: made.append(phone.you.name) or ())
    for move in ("draw", "discard"):
        party.ann.move(move)
        party.carmen.reload()
    assert made == []
    party.ann.act("lock")
    assert made == ["Ann"]
