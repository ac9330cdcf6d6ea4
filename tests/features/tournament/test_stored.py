"""A tournament that was stored in format 1 opens, and no value in one is a server error."""

import json
from pathlib import Path

import pytest

from playnine.features.tournament.model import RESULTS
from playnine.store.base import DamagedRoom, Head, NewerRoom, Stored
from playnine.store.formats.room import ROOM
from playnine.store.kept import Kept
from tests.stored_rooms.test_unknown_values import mutations

HALL, TABLE, FINISHED = (
    (Path(__file__).with_name("format-1") / f"{name}.json").read_bytes()
    for name in ("hall", "table", "results")
)
HALL_CODE, TABLE_CODE = (json.loads(each)["room"]["code"] for each in (HALL, TABLE))


def store(site, code, stored):
    before = site.store.head(code)
    head = Head(before.revision + 1 if before else 1, f"after-{before}"[-40:], None, "playing")
    assert site.store.save(code, Stored(head, stored), replacing=before, lifetime=1000)


def to_par(page):
    return {row["data-name"]: row["data-to-par"] for row in page.soup.select("[data-entrant]")}


def test_a_round_in_play_and_the_results_open(site):
    store(site, HALL_CODE, HALL)
    store(site, TABLE_CODE, TABLE)
    phone = site.browser(ROOM.decode(TABLE).players[0].id)
    assert to_par(phone.get(f"/scorecard/{HALL_CODE}")) == {
        "P3": "-15",
        "P4": "-5",
        "P0": "1",
        "P2": "1",
        "P5": "1",
        "P1": "16",
    }
    assert phone.get(f"/play/{HALL_CODE}").path == f"/play/{TABLE_CODE}"
    assert phone.act("next").hole == 2
    results = RESULTS.decode(FINISHED)
    Kept(site.store, RESULTS).add(results.id, results, lifetime=1000)
    assert to_par(phone.get(f"/tournament/{results.id}")) == {
        "P3": "-18",
        "P4": "-8",
        "P0": "-2",
        "P5": "1",
        "P2": "2",
        "P1": "22",
    }


@pytest.mark.slow
def test_no_value_of_a_tournament_is_a_server_error(site):
    faults, opened, late = [], 0, site.browser("tv")
    phone = site.browser(ROOM.decode(TABLE).players[0].id)
    for code, stored in ((HALL_CODE, HALL), (TABLE_CODE, TABLE)):
        for change, changed in mutations(stored, set()):
            if "tournament" not in str(change[0]):
                continue
            try:
                ROOM.decode(changed)
            except (DamagedRoom, NewerRoom):
                continue
            opened += 1
            for each in ((HALL_CODE, HALL), (TABLE_CODE, TABLE), (code, changed)):
                store(site, *each)
            paths = (f"/play/{TABLE_CODE}", f"/play/{HALL_CODE}/tournament", f"/scorecard/{HALL_CODE}")
            statuses = [late.request("GET", f"/tv/{HALL_CODE}").status]
            statuses += (
                phone.request("GET", path).status for path in (*paths, f"/scorecard/{HALL_CODE}.csv")
            )
            if max(statuses) >= 500:
                faults.append(change)
    assert (faults, opened > 10) == ([], True)
