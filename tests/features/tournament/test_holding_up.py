"""Whatever fails when, each hole counts once and everybody has one table."""

from concurrent.futures import ThreadPoolExecutor
from itertools import count
from unittest.mock import patch

import pytest

from playnine.app import create_app
from playnine.features.tournament.model import CARD_CHANGED, CardChanged, place_of
from playnine.store.base import StoreDown
from tests.commands.conftest import playnine  # noqa: F401
from tests.features.tournament.events import Event, played_out
from tests.support.scenes import Site


class Killed(BaseException):
    """Nothing catches it, as nothing catches SIGKILL."""


def killed_at(site, write, step):
    """Run a step on a server that dies just before its Nth write. False if it never got that far."""
    writes, save = count(), site.store.save

    def dying(*args, **named):
        if next(writes) == write:
            raise Killed
        return save(*args, **named)

    with patch.object(site.store, "save", dying), patch.object(site.store, "save_over", return_value=False):
        try:
            step()
        except Killed:
            return True
    return False


def assert_in_step(event):
    for phone in event.phones:
        event.home(phone)
    for number, card in enumerate(event.tables, 1):
        table = event.site.room(event.table(number).code)
        assert place_of(table).card == card
        assert [
            tuple(row.results[at].strokes for row in table.game.rows) for at in range(len(card.holes))
        ] == [hole.strokes for hole in card.holes]
        assert len(card.holes) == table.game.holes_scored


@pytest.mark.sweep
@pytest.mark.parametrize("write", range(4))
def test_a_last_hole_counts_once_whichever_write_its_server_dies_at(site, write):
    event = Event(site, 4, rounds=1, holes=1)
    event.table(1)
    assert killed_at(site, write, lambda: event.play_hole(1))
    for phone in event.phones:
        event.home(phone)
    event.play_round()
    assert_in_step(event)
    assert site.browser().get(event.home(event.organiser).find("//*[@id='beneath']//a/@href")).status == 200


@pytest.mark.sweep
@pytest.mark.parametrize("write", range(1, 9))
def test_a_round_that_is_ended_ends_everywhere_whichever_write_its_server_dies_at(site, write):
    event = Event(site, 7, table_size=3, sits_out="on")
    event.play_hole(1)
    address, form = event.organiser.reload().form("action", "end_round")
    assert killed_at(site, write, lambda: event.organiser.post(address, form | {"confirmed": "1"}))
    assert event.tv.reload().phase == "scored"
    assert_in_step(event)


def test_a_hole_that_the_hall_cannot_take_yet_does_not_stop_its_table(site):
    event, save = Event(site, 4, holes=3), site.store.save
    code = event.table(1).code

    def only_tables(written, *args, **named):
        if written == event.code:
            raise StoreDown("down")
        return save(written, *args, **named)

    with patch.object(site.store, "save", only_tables):
        event.service.change(code, None, played_out)
        table = event.service.change(code, None, played_out).room
        assert (table.game.holes_scored, event.tables[0].holes) == (2, ())
    site.clock.now += 10
    assert_in_step(event)


def test_a_card_that_comes_again_changes_nothing(site):
    event = Event(site, 4, holes=3)
    table, before = event.play_hole(1), event.hall
    event.service.change(table.code, None, lambda room, now: CARD_CHANGED.post(room, CardChanged()))
    assert event.hall == before


def test_phones_that_arrive_together_open_one_table_each_and_two_servers_agree(site):
    event = Event(site, 8, holes=1)
    site.app = create_app(site.settings, store=site.store, clock=site.clock)
    phones = [*event.phones[:4], *(site.browser(number) for number in range(4, 8))]
    with ThreadPoolExecutor(8) as pool:
        pages = list(pool.map(event.home, phones))
    assert [page.you for page in pages] == [f"P{number}" for number in range(8)]
    assert sorted(site.store.codes()) == sorted(
        {event.code, *(page.path.rpartition("/")[2] for page in pages)}
    )
    assert len(site.store.codes()) == 3


@pytest.mark.parametrize("holes_played", [0, 1])
def test_a_lost_table_is_dealt_again_or_else_ends_with_the_holes_that_it_had(site, holes_played):
    event = Event(site, 4, holes=3)
    phone = event.phones[1]
    event.home(phone)
    for _ in range(holes_played):
        event.play_hole(1)
    site.store.delete(event.table(1).code)
    assert phone.reload().phase == ("scored" if holes_played else "opening")
    assert len(event.tables[0].holes) == holes_played


def test_the_owner_s_commands_move_list_and_close_a_tournament(site, tmp_path, playnine):  # noqa: F811
    event = Event(site, 10, rounds=1, holes=1, table_size=5)
    event.play_hole(1)
    playing = event.table(2).code
    lines = playnine(tmp_path, "tables").out.splitlines()
    assert ([line.split()[0] for line in lines], lines[0].endswith("and 2 more")) == (
        [event.code, playing],
        True,
    )
    assert ["tournament" in line for line in lines] == [True, False]
    before, file, elsewhere = event.entrants(), tmp_path / "all.backup", tmp_path / "elsewhere"
    assert playnine(tmp_path, "backup", file).status == playnine(elsewhere, "restore", file).status == 0
    event.site = Site(elsewhere)
    event.service = event.site.app.extensions["playnine"].service
    assert event.entrants() == before
    event.play_round()
    link = event.home(event.site.browser(0)).find("//*[@id='beneath']//a/@href")
    assert playnine(elsewhere, "close", event.code, "--yes").status == 0
    assert (event.site.store.codes(), event.site.browser().get(link).status) == ([], 200)
    assert playnine(elsewhere, "backup", later := tmp_path / "later.backup").status == 0
    assert playnine(elsewhere, "close", f"https://golf.example{link}", "--yes").status == 0
    assert event.site.browser().get(link).status == 404
    assert playnine(elsewhere, "restore", later).status == 0
    assert event.site.browser().get(link).status == 200
