"""The phone's presenters follow the core, and do no work twice."""

from dataclasses import replace

import pytest

from playnine.bots import caddie
from playnine.room.forms import accept
from playnine.room.forms.action_form import ActionForm
from playnine.room.forms.actions import ACTIONS
from playnine.room.forms.tokens import token_for
from playnine.rules import price
from playnine.web.phone.confirm import QUESTIONS
from playnine.web.screens.reveal import timetable_of
from playnine.web.screens.table import table_of
from tests.browser.phone_rooms import SCREENS
from tests.features.solo.scenes import solo
from tests.support.browser import fields_of
from tests.support.scenes import NAMES, NOW, Site, advance, device, scene

# A button for one of these may save what is already so.
SAVES = ("options", "settings")
FILLED_BY_A_SCRIPT = ("alerts",)


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path, pace=1)


@pytest.mark.sweep
@pytest.mark.parametrize("screen", SCREENS)
def test_every_action_on_the_page_is_accepted_and_does_something(site, screen):
    make, who = SCREENS[screen]
    site.put(make(NAMES))
    page = site.browser(who, "/play/KRTV").page
    room = site.room(page.path.rpartition("/")[2])
    token = token_for(room, int(page.find("//*[@name='token']/@value").split(".")[5]))
    for button in page.find_all("//button[@name='action'][not(@disabled)]"):
        form, action = next(button.iterancestors("form")), button.get("value")
        if action in FILLED_BY_A_SCRIPT:
            continue
        target = fields_of(form).get("target")
        fields = {"name": "Zed", "clubhouse_name": "Ours", "confirmed": "1"}
        fields |= {name: "5" for name in fields_of(form) if name.startswith("score_")}
        asked = ActionForm(action, device(who), token, target and int(target), fields, seed="seed")
        changed = accept.act(room, asked, NOW)
        is_already_so = action in SAVES
        assert is_already_so or replace(changed, done=room.done) != room, action
        if "hx-post" in form.attrib:
            assert not accept.action_of(room, action).asks_first(room, asked), action


def test_a_button_goes_when_the_table_of_actions_stops_offering_it(site, tmp_path, monkeypatch):
    site.put(scene("playing"))
    host = site.browser(0, "/play/KRTV")
    assert "lock" in host.page.actions
    monkeypatch.setitem(ACTIONS, "lock", replace(ACTIONS["lock"], offered=lambda room, form: False))
    assert "lock" not in Site(tmp_path, site.store).browser(0, "/play/KRTV").page.actions


def test_each_action_that_may_ask_first_has_its_question():
    assert set(QUESTIONS) == {name for name, action in ACTIONS.items() if action.may_ask_first}


def test_a_review_is_worked_out_once_for_a_revision_and_browser(site, monkeypatch):
    calls, review = [], caddie.review
    monkeypatch.setattr(caddie, "review", lambda *hole: calls.append(1) or review(*hole))
    room = site.put(scene("scored", 2))
    ann = site.browser(0, "/play/KRTV/review")
    assert ann.reload().soup.select_one(".review h2").get_text().split() == [
        "Ann,",
        "hole",
        str(room.game.number),
    ]
    assert len(calls) == 1
    assert "Bo" in site.browser(1, "/play/KRTV/review").page.soup.select_one(".review h2").get_text()
    site.put(room.with_player(0, name="Annie"))
    assert "Annie" in ann.reload().soup.select_one(".review h2").get_text()
    assert len(calls) == 3


@pytest.mark.parametrize("moment", ["scored", "finished"])
def test_a_phone_veils_the_result_for_as_long_as_the_tv_counts(site, moment):
    room = site.put(scene(moment))
    veiled_for = int(site.browser(0, "/play/KRTV").page.soup.find(id="count")["data-veiled-for"])
    assert veiled_for == round(1000 * timetable_of(table_of(room)).result_at) > 0


def test_the_grid_that_is_close_up_is_the_one_that_matters(tmp_path):
    site = Site(tmp_path)

    def close_up(room, player):
        site.put(room)
        return " ".join(
            site.browser(player, "/play/KRTV").page.soup.select_one("#close-up .grow").text.split()
        )

    room = scene("playing")
    assert close_up(room, 0).startswith("Bo") and close_up(room, 0).endswith("Plays after you")
    assert close_up(room, 2).startswith("Ann Playing")
    last = advance(room, lambda room: len(room.game.hole.last_turns) == 1)
    mover = last.game.hole.turn
    best = min(price(grid).total for seat, grid in enumerate(last.game.view().grids) if seat != mover)
    assert close_up(last, mover).endswith(f"{best} The score to beat".replace("-", "−"))


def test_a_game_alone_keeps_its_tools_for_guests_behind_one_line(tmp_path):
    site = Site(tmp_path)
    site.put(solo("playing"))
    page = site.browser(0, "/play/KRTV").page.soup
    tools = page.select("[value=lock], [value=hide_code], [value=watch_link], [value=add_seat], [data-qr]")
    assert len(tools) == 5
    assert all(tool.find_parent("details", id="friends") for tool in tools)


def test_the_menu_opens_with_the_tool_for_a_player_who_is_away(tmp_path):
    site = Site(tmp_path)
    site.put(scene("playing").with_player(2, away_since=NOW))
    first = site.browser(0, "/play/KRTV").page.soup.select_one(".sheet button")
    assert (first["value"], first.text) == ("cover", "Let the caddie play for Carmen")
