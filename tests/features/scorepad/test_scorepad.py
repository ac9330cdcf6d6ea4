"""The scorepad for real cards, as browsers with no script use it."""

import pytest

from playnine.common.refusals import Refused
from playnine.features.scorepad.scores import PadRefusal, read_score
from playnine.room.forms.actions import ACTIONS
from playnine.room.forms.tokens import token_for
from playnine.web.http.identity import csrf_token_of
from tests.features.scorepad.scenes import SCENES
from tests.support.clubs import ladder_on, link_on
from tests.support.scenes import NAMES, Site, cookie_of

HTMX = {"HX-Request": "true"}


def pad_of(site, names=("Ann", "Bob", "Cy"), holes=3):
    phone = site.browser()
    phone.code = phone.open_table(mode="pad")
    for name in names:
        phone.act("add_seat", name=name)
    if holes:
        phone.act("start", holes=holes)
    return phone


def typed(*scores):
    return {f"score_{seat}": str(score) for seat, score in enumerate(scores)}


def seats(page, attribute="data-total"):
    return [seat.get(attribute) for seat in page.find_all("//*[@data-seat]")]


def fields(page):
    return [field["value"] for field in page.soup.select("[data-score]")]


def send(phone, page, action, **changes):
    address, form = page.form("action", action)
    return phone.post(address, form | changes)


def follow(phone, selector):
    return phone.get(phone.page.soup.select_one(selector)["href"])


@pytest.mark.parametrize(
    ("text", "score"),
    {
        "-5": -5,
        "−5": -5,
        "–5": -5,
        "- 5": -5,
        "+3": 3,
        " 12\u00a0": 12,
        "07": 7,
        "5+3": 8,
        "12 + -5 − 10": -3,
        "-0": 0,
        "－１２": -12,
        "ー５": -5,
        "\u200f-٥": -5,
        "۱۲": 12,
        "१२": 12,
    }.items(),
)
def test_a_score_is_read_as_people_type_it(text, score):
    assert read_score(text, "Ann") == score


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *((text, PadRefusal.SCORE_EMPTY) for text in ("", " \u200b")),
        *(
            (text, PadRefusal.SCORE_NOT_WHOLE)
            for text in (
                "five",
                "1 2",
                "1_0",
                "1.5",
                "1,5",
                "1e1",
                "1²",
                "½",
                "--5",
                "-",
                "5-",
                "5+",
                "9" * 5000,
            )
        ),
        *((text, PadRefusal.SCORE_OUT_OF_RANGE) for text in ("151", "-100", "1212")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_anything_else_is_refused_with_its_cause(text, reason):
    with pytest.raises(Refused) as refused:
        read_score(text, "Ann")
    assert refused.value.reason is reason


def test_a_game_goes_from_names_to_the_podium_on_phone_and_tv(site):
    phone = pad_of(site, holes=None)
    tv = site.browser(at=f"/tv/{phone.code}")
    assert (tv.page.phase, seats(tv.page, "data-name")) == ("lobby", ["Ann", "Bob", "Cy"])
    phone.act("start", holes=2)
    phone.act("score", **typed("−5", 10, "+3"))
    for page in (phone.page, tv.reload()):
        assert (page.phase, page.hole, seats(page)) == ("playing", 2, ["-5", "10", "3"])
        assert seats(page, "data-leader") == ["", None, None]
    phone.act("score", **typed(20, 1, 8))
    for page in (phone.page, tv.reload()):
        assert (page.phase, page.hole, seats(page, "data-place")) == ("finished", 2, ["3", "1", "1"])
    assert "Bob and Cy win!" in tv.page.text
    assert '"Ann",-5,20,"",15' in phone.get(f"/scorecard/{phone.code}.csv").html
    phone.get(f"/play/{phone.code}")
    assert (phone.act("rematch").phase, seats(phone.page)) == ("lobby", ["0"] * 3)


def test_a_bad_score_stays_in_its_field_and_saves_nothing(site):
    page = pad_of(site).act("score", **typed(4, '"><b>x', ""))
    assert (page.status, page.hole, fields(page)) == (400, 1, ["4", '"><b>x', ""])
    assert "Bob" in page.alert
    assert "not a whole number" in page.alert
    assert [field["name"] for field in page.soup.select("[aria-invalid]")] == ["score_1", "score_2"]


def test_without_a_script_the_keyboard_has_a_minus(site):
    for field in pad_of(site).page.soup.select("[data-score]"):
        assert not {"type", "inputmode", "pattern"} & set(field.attrs)


def test_a_double_submit_scores_one_hole(site):
    phone = pad_of(site)
    form = phone.page
    for _ in range(2):
        page = send(phone, form, "score", **typed(1, 2, 3))
        assert (page.status, page.hole, seats(page)) == (200, 2, ["1", "2", "3"])
    assert seats(phone.act("score", **typed(1, 2, 3))) == ["2", "4", "6"]


def test_other_scores_from_an_old_form_are_offered_as_a_correction(site):
    phone = pad_of(site)
    old = phone.page
    phone.act("score", **typed(1, 2, 3))
    page = send(phone, old, "score", **typed(1, 2, 9))
    assert (page.status, fields(page), seats(page)) == (409, ["1", "2", "9"], ["1", "2", "3"])
    assert "Saved as 3" in page.text
    address, form = old.form("action", "score")
    live = phone.request("POST", address, form | typed(1, 2, 9), HTMX)
    assert phone.get(live.headers["HX-Redirect"]).alert == page.alert
    assert seats(send(phone, phone.page, "correct")) == ["1", "2", "9"]


def test_a_correction_after_the_end_moves_the_win(site):
    phone = pad_of(site, holes=1)
    phone.act("score", **typed(1, 2, 3))
    assert fields(follow(phone, "#corrections a")) == ["1", "2", "3"]
    refused = send(phone, phone.page, "correct", score_0="x")
    assert (refused.status, fields(refused)) == (400, ["x", "2", "3"])
    assert seats(send(phone, refused, "correct", score_0="11"), "data-place") == ["3", "1", "2"]
    assert [player.wins for player in site.room(phone.code).players] == [0, 1, 0]


@pytest.mark.parametrize("hole", [0, 2, 4])
def test_only_a_hole_that_has_been_played_is_scored(site, hole):
    page = pad_of(site).act("score", hole=hole, **typed(1, 2, 3))
    assert (page.status, seats(page)) == (409, ["0"] * 3)


def test_tapped_cards_are_scored_with_their_bonus_and_other_typing_is_kept(site):
    phone = pad_of(site)
    address, form = phone.page.form("cards_for", 1)
    phone.post(address, form | typed("−2", "", ""))
    for value in (7, 7, 12, 1):
        follow(phone, f"[data-key='{value}']")
    follow(phone, "#undo")
    for value in (-5, 7, 7, 3, -5):
        page = follow(phone, f"[data-key='{value}']")
    assert "2 columns of 7s: −10" in page.text
    assert "go on to Cy" in page.text
    assert fields(follow(phone, ".keypad .button-quiet")) == ["−2", "-5", ""]
    assert seats(send(phone, phone.page, "score", score_2="0")) == ["-2", "-5", "0"]


def test_a_second_phone_watches_until_it_is_given_a_name(site):
    phone, other = pad_of(site), site.browser()
    assert "has started" in other.join(phone.code, "Dee").alert
    watching = other.join(phone.code, "Dee", mode="watch")
    assert (seats(watching), fields(watching)) == (["0"] * 3, [])
    token = watching.soup.select_one("#poll")["data-token"]
    form = watching.form("action", "leave")[1] | typed(1, 2, 3) | {"action": "score", "token": token}
    assert other.post(watching.path, form).status == 403
    assert other.get(f"/play/{phone.code}/hole/1").path == watching.path
    other.act("leave")
    other.join(phone.code, "", claim=1)
    phone.act("confirm_claim")
    mine, theirs = phone.reload(), other.reload()
    send(other, theirs, "score", **typed(1, 2, 3))
    page = send(phone, mine, "score", **typed(1, 2, 3))
    assert (page.status, page.hole, seats(page)) == (200, 2, ["1", "2", "3"])


def test_names_can_be_removed_down_to_none_but_not_once_started(site):
    phone = pad_of(site, ("Ann",), holes=None)
    assert "start" not in phone.page.actions
    assert "taken" in phone.act("add_seat", name="ann").alert
    assert seats(phone.act("remove")) == []
    phone.act("add_seat", name="Bob")
    removal = phone.act("add_seat", name="Cy")
    phone.act("start")
    assert send(phone, removal, "remove").status == 409
    assert seats(phone.page, "data-name") == ["Bob", "Cy"]


def test_it_has_no_cards_computers_or_timer(site):
    phone = pad_of(site)
    address, form = phone.page.form("action", "score")
    for asked in ({"move": "draw"}, {"action": "add_bot"}, {"action": "settings", "timer": 15}):
        assert phone.post(address, form | asked).status == 400


@pytest.mark.parametrize("scored", [0, 1])
def test_it_can_be_ended_early_after_a_long_sleep(tmp_path, scored):
    site = Site(tmp_path, pace=1)
    phone = pad_of(site)
    if scored:
        phone.act("score", **typed(3, 2, 1))
    site.clock.now += 3 * 3600
    tv = site.browser(at=f"/tv/{phone.code}")
    assert phone.act("end").phase == tv.reload().phase == "finished"
    assert ("Cy wins!" if scored else "Rained off") in tv.page.text


@pytest.mark.sweep
@pytest.mark.parametrize("scene", SCENES)
def test_no_page_or_form_of_the_card_game_breaks_on_a_scorepad(site, scene):
    room = site.put(SCENES[scene](3, NAMES))
    phone = site.browser(0)
    for rule in site.app.url_map.iter_rules():
        if "GET" in rule.methods and rule.arguments == {"code"}:
            assert phone.get(rule.build({"code": "KRTV"})[1]).status < 500, rule
    fields = {"csrf": csrf_token_of(cookie_of(0)), "target": 1, "name": "Zed", "confirmed": 1}
    forms = [{"action": action} for action in ACTIONS]
    for form in (*forms, {"prediction": 0}, {"reaction": "applause"}):
        token = token_for(site.put(room))
        assert phone.post("/play/KRTV", fields | form | {"token": str(token)}).status < 500, form
        assert site.room().game is None


def test_a_finished_pad_has_an_address_and_counts_once_however_it_is_corrected(site):
    phone = pad_of(site, ("Ann", "Bob"), holes=1)
    game = link_on(phone.act("score", **typed(1, 2)), "game")
    assert not phone.page.soup.select("#luck-link")
    house = link_on(phone.act("keep", clubhouse_name="Kitchen"), "clubhouse")
    send(phone, follow(phone, "#corrections a"), "correct", score_0="3")
    assert link_on(phone.page, "game") == game
    reader = site.browser()
    assert seats(reader.get(game)) == ["3", "2"]
    assert "real cards" in reader.get(f"{game}/1").text
    assert ladder_on(reader.get(house)) == {"Ann": (1, 0), "Bob": (1, 1)}
    phone.act("rematch")
    phone.act("start")
    assert link_on(phone.act("score", **typed(0, 9)), "game") != game
    assert ladder_on(reader.get(house)) == {"Ann": (2, 1), "Bob": (2, 1)}


def test_a_latecomer_starts_on_the_average_which_follows_a_correction(site):
    phone = pad_of(site)
    phone.act("score", **typed(2, 4, 9))
    phone.act("add_seat", name="Dee")
    assert seats(phone.act("score", **typed(1, 1, 1, 3))) == ["3", "5", "10", "8"]
    earlier = phone.get(f"/play/{phone.code}/hole/1")
    assert fields(earlier) == ["2", "4", "9"]
    assert seats(send(phone, earlier, "correct", **typed(2, 4, 24)))[3] == "13"
    end = phone.act("score", **typed(0, 0, 0, -20))
    assert ("Dee wins!" in end.text, end.soup.select("a[href$='/review']")) == (True, [])
    assert phone.get(end.soup.select_one("a[data-game]")["href"]).seats["Dee"]["data-total"] == "-7"


@pytest.mark.parametrize(("button", "value"), [("cards_for", 2), ("earlier_hole", 1)])
def test_with_no_script_what_was_typed_is_there_after_another_page(site, button, value):
    phone = pad_of(site)
    address, form = phone.act("score", **typed(1, 2, 3)).form(button, value)
    assert "/hole/" in phone.post(address, form | typed(7, "5+3")).path
    assert fields(phone.get(f"/play/{phone.code}")) == ["7", "5+3", ""]
    assert fields(phone.act("score", **typed(7, 8, 9))) == ["", "", ""]


def test_a_friend_who_comes_first_does_not_push_the_opener_out(site):
    phone = pad_of(site, names=(), holes=None)
    site.browser().join(phone.code, "Dee")
    phone.act("add_seat", name="Ann")
    assert phone.act("start").phase == "playing"


def test_the_phone_that_keeps_the_score_is_offered_the_members_and_becomes_none_of_them(site):
    phone = pad_of(site, holes=1)
    phone.act("score", **typed(1, 2, 3))
    phone.act("rename", 0, name="Anna")
    house = phone.get(link_on(phone.act("keep", clubhouse_name="Sundays"), "clubhouse"))
    address, form = house.form_to("/rooms")
    pad = phone.post(address, form | {"mode": "pad"})
    offered = [button["value"] for button in phone.post(*pad.form("name", "Bob")).buttons("name")]
    assert (seats(phone.page, "data-name"), len(offered), "Cy" in offered) == (["Bob"], 2, True)
    table = phone.post(address, form | {"mode": "phone"})
    assert table.soup.select_one("#name")["value"] == ""


def test_a_latecomer_who_played_no_hole_takes_no_place(site):
    phone = pad_of(site)
    phone.act("score", **typed(2, 4, 9))
    phone.act("add_seat", name="Dee")
    assert seats(phone.act("end"), "data-place") == ["1", "2", "3", None]
    assert site.browser().get(f"/tv/{phone.code}").status == 200
