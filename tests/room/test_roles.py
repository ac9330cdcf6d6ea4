"""Every action, tried by every kind of browser at a moment when somebody could take it."""

from dataclasses import replace

import pytest

from playnine.common.refusals import Refused, Stale
from playnine.room.forms import accept
from playnine.room.forms.actions import ACTIONS
from playnine.room.model import Cover, Timer
from playnine.room.people import claims, seating
from tests.support.features import joined
from tests.support.rooms import form_for
from tests.support.scenes import NOW, device, scene

ROLES = {"host": 0, "guest": 1, "removed": 3, "watcher": "watcher", "stranger": "stranger", "tv": "tv"}
HOST, PLAYERS = {"host"}, {"host", "guest"}
CARMEN, CLAIM_FOR_CARMEN, CLAIM_FOR_HOST = 2, 5, 6

# A name: the moment, the form's fields, and who may.
CASES = {
    "options": ("lobby", {"holes": "6"}, HOST),
    "start": ("lobby", {}, HOST),
    "add_bot": ("lobby", {}, HOST),
    "move_up": ("lobby", {"target": CARMEN}, HOST),
    "next": ("scored", {}, HOST),
    "skip_count": ("scored", {}, HOST),
    "rematch": ("finished", {}, HOST),
    "again": ("finished", {}, HOST),
    "harder": ("finished", {}, HOST),
    "keep": ("finished", {"clubhouse_name": "Sundays"}, HOST),
    "end": ("opening", {}, HOST),
    "settings": ("opening", {"timer": "15"}, HOST),
    "pause": ("opening", {}, HOST),
    "resume": ("opening", {}, HOST),
    "take_time": ("opening", {}, HOST),
    "play_live": ("opening", {}, HOST),
    "lock": ("lobby", {}, HOST),
    "unlock": ("lobby", {}, HOST),
    "tv_language": ("lobby", {"language": "en"}, HOST),
    "hide_code": ("lobby", {}, HOST),
    "show_code": ("lobby", {}, HOST),
    "reactions_off": ("opening", {}, HOST),
    "reactions_on": ("opening", {}, HOST),
    "watch_link": ("lobby", {}, HOST),
    "end_watch_link": ("lobby", {}, HOST),
    "remove_watchers": ("opening", {}, HOST),
    "character": ("lobby", {"character": "7"}, PLAYERS),
    "character for another": ("lobby", {"character": "7", "target": CARMEN}, set()),
    "remove": ("opening", {"target": CARMEN}, HOST),
    "hand_over": ("lobby", {"target": CARMEN}, HOST),
    "cover": ("lobby", {"target": CARMEN}, HOST),
    "uncover": ("lobby", {"target": CARMEN}, HOST),
    "hint": ("opening", {}, PLAYERS),
    "rename": ("lobby", {"name": "Zed"}, PLAYERS),
    "rename another": ("lobby", {"name": "Zed", "target": CARMEN}, HOST),
    "step_away": ("lobby", {}, PLAYERS),
    "step_away for another": ("lobby", {"target": CARMEN}, set()),
    "back": ("lobby", {}, PLAYERS),
    "take_host": ("lobby", {}, PLAYERS),
    "add_seat": ("lobby", {"name": "Zed"}, PLAYERS),
    "claim": ("lobby", {"target": CARMEN}, PLAYERS),
    "cancel_claim of another": ("lobby", {"target": CLAIM_FOR_CARMEN}, set()),
    "confirm_claim": ("lobby", {"target": CLAIM_FOR_CARMEN}, HOST),
    "confirm_claim for the host": ("lobby", {"target": CLAIM_FOR_HOST}, {*PLAYERS, "tv"}),
    "refuse_claim": ("lobby", {"target": CLAIM_FOR_CARMEN}, HOST),
    "refuse_claim for the host": ("lobby", {"target": CLAIM_FOR_HOST}, {*PLAYERS, "tv"}),
    "sit": ("lobby", {}, {"watcher"}),
    "leave": ("opening", {}, {*PLAYERS, "watcher"}),
    "leave for another": ("opening", {"target": CARMEN}, {"watcher"}),
} | joined("ROLE_CASES")


def room_for(action, moment):
    room = scene(moment, 4, holes=3)
    room = seating.watch(seating.leave(room, room.players[3], NOW), device("watcher"), "Wes")
    for number, seat in enumerate((CARMEN, 0)):
        room = claims.claim(room, device(f"claimant{number}"), seat, NOW)
    room = replace(room, timer=Timer(60, NOW, NOW if action == "resume" else None), stalled=True)
    room = seating.add_computer(room, "club", NOW) if action == "harder" else room
    room = replace(room, unhurried=action == "play_live")
    room = replace(room, watch_link="a" * 20 if action == "end_watch_link" else "")
    return room.with_player(CARMEN, cover=Cover.BY_HOST) if action == "uncover" else room


def test_the_table_covers_every_action():
    assert {case.split()[0] for case in CASES} == set(ACTIONS)


@pytest.mark.parametrize("case", CASES)
def test_who_may_take_an_action(case):
    action, (moment, fields, allowed) = case.split()[0], CASES[case]
    room, statuses = room_for(action, moment), {}
    for role, who in ROLES.items():
        try:
            accept.act(room, form_for(room, who, action, confirmed="1", **fields), NOW)
        except Refused as refused:
            statuses[role] = refused.reason.status
        except Stale:
            statuses[role] = None
    assert statuses == dict.fromkeys(set(ROLES) - allowed, None if action == "cancel_claim" else 403)
