from dataclasses import replace

import pytest

from playnine.room import play
from playnine.room.model import Timer
from playnine.rules import Move, Step, price
from playnine.web.screens.learner import COOKIE, NEWCOMER, Lesson
from tests.support.browser import brisk_move
from tests.support.gallery import GALLERY
from tests.support.party import Party
from tests.support.positions import position
from tests.support.scenes import NAMES, NOW, lobby, scene

HTMX = {"HX-Request": "true"}


def tip(page):
    found = page.soup.find(id="tip")
    return " ".join(found.get_text().split()) if found else None


def lesson(page):
    return page.find("//@data-tip")


def learner_at(site, room, *read):
    site.put(room)
    phone = site.browser(0)
    phone.client.set_cookie(COOKIE, NEWCOMER.having_read(Lesson.GOAL, *read).cookie)
    phone.get("/play/KRTV")
    return phone


def test_a_first_game_opens_with_the_goal_one_tap_from_playing(site):
    phone = site.browser()
    phone.open_table(mode="solo")
    assert len(phone.page.soup.select("#goal .lessons li")) == 3
    assert len(phone.page.moves) == 8
    address, form = phone.page.form("tips", "begin")
    answer = phone.request("POST", address, form, HTMX)
    assert (answer.soup.find(id="goal"), len(answer.moves)) == (None, 8)
    phone.open_table(mode="solo")
    assert not phone.page.soup.find(id="goal")


def test_a_guest_gets_the_goal_by_a_poll_and_a_move_is_as_good_as_its_button(site):
    site.put(lobby(1))
    guest = site.browser()
    guest.join("KRTV", "Zed")
    site.put(play.start(site.room(), "seed", NOW))
    assert guest.poll().soup.find(id="goal")
    assert not site.browser(0, "/play/KRTV").page.soup.find(id="goal")
    assert not guest.move("flip:0").soup.find(id="goal")


def test_no_tip_returns_and_learning_ends_with_the_first_game(site, monkeypatch):
    monkeypatch.setattr("playnine.web.http.forms.new_seed", lambda: "seed")
    phone, met = site.browser(), []
    phone.open_table(mode="solo")
    page = phone.page
    while page.phase != "scored":
        met += [lesson(page)] if lesson(page) else []
        page = phone.post(*page.form("move", brisk_move(page)))
    assert met[:2] == ["choice", "swap"]
    assert "last_card" in met
    assert len(met) == len(set(met))
    assert "went out, which only ends the hole" in tip(page)
    for action, has_marks in (("next", True), ("again", False)):
        phone.act(action)
        for move in ("flip:0", "flip:1", "draw"):
            page = phone.move(move)
        assert lesson(page) not in met
        assert bool(page.soup.select(".change")) == has_marks
        phone.act("end")


def test_a_first_lap_explains_the_offer_and_the_next_one(site):
    said = tip(learner_at(site, scene("playing", hole=1, ready_golf=True)).page)
    assert "Your offer is the face-up card" in said
    assert "“Next” is your next offer" in said


def test_a_tip_stays_until_the_move_is_made(site):
    phone = learner_at(site, position("9 2 . . . . . ."))
    assert "Low is good" in tip(phone.page)
    assert lesson(phone.act("hint")) == "choice"
    assert lesson(phone.move("draw")) == "swap"


@pytest.mark.parametrize(
    ("own", "held", "read", "says"),
    [
        ("9 2 . . . . . .", "9", (), "Two 9s in one column are a pair, and score 0"),
        ("9 9 . . . . . .", "2", (), "Your 9s are in a row, so they count"),
        ("9 2 . . 9 . . .", "1", ("pair",), "fill a second column with 9s, and you get −10"),
        ("1 2 0 0 1 2 0 .", None, (), "the others get one more turn"),
        ("1 2 0 0 1 2 0 .", "5", (), "Throw away flips your last card, so you go out. Skip leaves it down"),
    ],
)
def test_each_thing_is_explained_where_it_arises(site, own, held, read, says):
    assert says in tip(learner_at(site, position(own, held), "choice", "swap", *read).page)


def test_a_pair_of_holes_in_one_is_not_said_to_score_nothing(site):
    said = "−5s never cancel. Even in one column, they still count."
    own, rivals = position("-5 2 . . . . . .", "-5"), position("1 2 . . . . . .", rival="-5 . . . -5 . . .")
    for room in (own, rivals):
        assert tip(learner_at(site, room, "choice", "swap").page) == said
        assert tip(learner_at(site, room, "choice", "swap", "aces").page) is None


def test_the_stakes_are_put_to_a_learner_as_their_own_chance(site):
    room = GALLERY["stakes"](4, NAMES)
    site.put(room)
    for player in range(4):
        phone = site.browser(player)
        phone.client.set_cookie(COOKIE, NEWCOMER.having_read(Lesson.GOAL).cookie)
        line = phone.get("/play/KRTV").soup.select_one("#now p").get_text()
        is_mover = player in play.to_move(room)
        assert ("Here is your chance." in line, "takes the hole" in line) == (is_mover, is_mover)


def test_the_last_turn_is_explained(site):
    room = position("1 2 . . . . . .")
    hole = replace(room.game.hole, last_turns=(0,), went_out=1, step=Step.CHOOSE)
    assert "Bo has every card up" in tip(
        learner_at(site, replace(room, game=replace(room.game, hole=hole))).page
    )


@pytest.mark.parametrize(
    ("held", "options"), [("7", {}), ("2", {"action_cards": True}), ("W", {"wilds": True})]
)
def test_each_card_shows_what_the_rules_would_do_to_the_score(site, held, options):
    room = position("7 7 12 . 7 3 1 .", held, **options)
    page, before = learner_at(site, room).page, price(room.game.hole.grids[0]).total
    buttons = [button for button in page.buttons("move") if ":" in button["value"]]
    assert len(buttons) >= 8
    for button in buttons:
        after = play.move(room, 0, Move.parse(button["value"]), NOW).game.hole.grids[0]
        figure = button.select_one(".change").get_text().split()[0]
        is_face_down = button["value"] in ("swap:3", "swap:7")
        assert figure.endswith("?") == is_face_down
        assert int(figure.replace("−", "-").rstrip("?")) == price(after).total - before - 5 * is_face_down


def test_going_out_well_behind_says_so_every_time(site):
    behind = position("9 8 5 1 2 1 2 .", "6", rival="3 1 0 . 3 2 0 1")
    said = (
        "Going out now would likely lose: you about 33, Bo about 9. Throw away goes out, and Skip plays on."
    )
    phone = learner_at(site, behind)
    assert tip(phone.page) == said
    phone.move("skip")
    site.put(behind)
    assert tip(phone.reload()) == said
    assert "lose" not in tip(
        learner_at(site, position("9 8 5 1 2 1 2 .", "6", rival="12 11 9 . 3 2 0 1")).page
    )


def test_tips_can_be_turned_off_and_on_again(site):
    phone = learner_at(site, position("9 2 . . . . . .", "9"))
    revision = site.room().revision
    page = phone.post(*phone.page.form("tips", "off"))
    assert not page.soup.select("#tip, #goal, .change")
    page = phone.post(*page.form("tips", "on"))
    assert all(map(page.soup.select, ("#tip", "#goal", ".change")))
    address, form = page.form("tips", "off")
    assert phone.post(address, form | {"tips": "maybe"}).status == 400
    assert phone.post(address, form | {"csrf": "forged"}).status == 403
    assert tip(phone.get("/play/KRTV"))
    assert site.room().revision == revision


def test_the_goal_shows_the_timer_that_it_covers(site):
    phone = learner_at(site, replace(scene("opening", hole=1), timer=Timer(30, NOW)))
    phone.post(*phone.page.form("tips", "off"))
    goal = phone.post(*phone.page.form("tips", "on")).soup.select_one("#goal")
    assert goal.select_one("[data-seconds-left]")["data-seconds-left"] == "30"
    assert goal.select_one("[role=timer] [data-unit]")["data-unit"] == "seconds"


def test_a_recovered_seat_does_not_open_on_the_goal(site):
    party, new = Party(site, "playing"), site.browser()
    new.join("KRTV", "", claim=0)
    party.bo.act("confirm_claim")
    assert ("draw" in new.reload().moves, new.page.soup.select("#goal")) == (True, [])
