"""The routes pass on what the room says of each role, and the TV's route gives nobody more."""

import pytest

from tests.room.test_roles import CASES, ROLES, room_for
from tests.support.party import Party

# One of each role's actions, those that a TV may send, and those for which a route does work of its own.
SAMPLE = (
    *("start", "rename", "sit", "leave for another"),
    *("confirm_claim for the host", "refuse_claim", "keep", "add_seat", "watch_link", "character"),
)


@pytest.mark.sweep
@pytest.mark.parametrize("case", SAMPLE)
def test_who_may_take_an_action(site, case):
    action, (moment, fields, allowed) = case.split()[0], CASES[case]
    room = room_for(action, moment)
    party, succeeded = Party(site, room=room), set()
    for role, who in ROLES.items():
        for screen in ("play", "tv"):
            before = site.put(room)
            page = party.send(who, f"/{screen}/KRTV", action=action, confirmed="1", **fields)
            if party.room != before:
                assert page.status == 303
                succeeded.add(role)
            elif action != "cancel_claim" and role not in allowed:
                assert (page.status, bool(page.alert)) == (403, True), role
    assert succeeded == allowed


@pytest.mark.parametrize("role", [role for role in ROLES if role != "host"])
def test_nobody_moves_with_another_players_form(site, role):
    party = Party(site, room=room_for("", "playing"))
    before, token = party.room, party.ann.page.form("move", "draw")[1]["token"]
    assert party.send(ROLES[role], move="draw", token=token).status == 403
    assert party.room == before
