"""The pages that hold still: front, join, errors, How to play and the scorecard to keep."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from playnine.room import play
from playnine.room.people import seating
from playnine.store.base import StoreDown
from tests.features.spreadsheets.scenes import ASKING
from tests.support.axe import violations
from tests.support.clubs import Club, history
from tests.support.features import joined
from tests.support.gallery import EVERY_RULE, comings_and_goings
from tests.support.scenes import LONG_NAMES, NOW, advance, device, lobby, scene

PHONE = (320, 568)
OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
UNFOLD = "document.querySelectorAll('details').forEach(details => details.open = true)"

# Each is an address, and the room behind it.
PAGES = {
    "front": ("/", None),
    "join by code": ("/join", None),
    "join a full table": ("/join/KRTV", lambda: lobby(8, LONG_NAMES)),
    "join a locked table": ("/join/KRTV", lambda: replace(lobby(), locked=True, code_hidden=True)),
    "unknown table": ("/join/ZZZZ", None),
    "not found": ("/nowhere", None),
    "rules": ("/rules", None),
    "house rules": ("/rules/KRTV", lambda: lobby(holes=18, **EVERY_RULE)),
    "scorecard": ("/scorecard/KRTV", lambda: comings_and_goings("scored", 4, LONG_NAMES)),
}


def open_join(site, open_page, room):
    site.put(room)
    return open_page(f"{site.address}/join/KRTV", "newcomer", PHONE, java_script_enabled=False)


def send(page, button):
    with page.expect_navigation():
        page.get_by_role("button", name=button, exact=True).click()


def text_of(page):
    return " ".join(page.inner_text("body").split())


def break_store(site, monkeypatch):
    def down(*arguments, **keywords):
        raise StoreDown("unplugged")

    for method in ("head", "load"):
        monkeypatch.setattr(site.store, method, down)


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_accessible_fits_a_small_phone_and_leads_to_the_rules(site, open_page, name):
    path, room = PAGES[name]
    if room:
        site.put(room())
    page = open_page(site.address + path, size=PHONE)
    page.evaluate(UNFOLD)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(OVERFLOW) == 0
    assert violations(page) == []
    assert (
        page.get_by_role("heading" if path.startswith("/rules") else "link", name="How to play").count() == 1
    )
    scripts = {"scorecard": ["print", "tv-remote"], "front": ["tv-remote", "front-page"]}.get(
        name, ["tv-remote"]
    )
    assert page.locator("script" + "".join(f":not([src*={each}])" for each in scripts)).count() == 0
    for width in (700, 768, 1024, 1920):
        page.set_viewport_size({"width": width, "height": 768})
        assert page.evaluate(OVERFLOW) == 0, width


@pytest.mark.parametrize("name", joined("PAGES"))
def test_a_feature_s_page_is_accessible_and_fits_a_small_phone(site, open_page, name):
    page = open_page(site.address + joined("PAGES")[name](site, LONG_NAMES), 0, PHONE)
    page.evaluate(UNFOLD)
    page.evaluate("document.fonts.ready")
    assert page.evaluate(OVERFLOW) == 0
    assert violations(page) == []


def test_an_import_s_preview_is_accessible_and_fits_a_small_phone(site, open_page):
    page = open_page(site.address + joined("PAGES")["importing"](site, LONG_NAMES), 0, PHONE)
    page.fill("#cells", ASKING.replace("Άννα", LONG_NAMES[0]))
    send(page, "Show the preview")
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOW) == 0
    assert violations(page) == []


def test_a_browser_tells_its_time_zone(site, open_page):
    page = open_page(site.address, timezone_id="America/Phoenix")
    assert page.evaluate("document.cookie") == "playnine-utc-offset=-420"


def test_the_front_page_fits_a_tv_and_its_first_key_opens_a_table(site, open_page):
    page = open_page(site.address)
    page.evaluate("document.fonts.ready")
    assert violations(page) == []
    for width, height in ((1280, 720), (1920, 1080), (3840, 2160), (1024, 768)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollHeight") == height
    assert [form.get_attribute("action") for form in page.locator("form").all()] == ["/rooms", "/join"]
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile("/tv/[A-Z]{4}$"))


@pytest.mark.parametrize(
    ("path", "arrow"), [("/", "ArrowDown"), ("/", "ArrowLeft"), ("/rules", "ArrowRight")]
)
def test_a_remote_s_arrows_reach_everything(site, open_page, path, arrow):
    page = open_page(site.address + path)
    if path == "/" and arrow == "ArrowLeft":
        page.evaluate(UNFOLD)
    controls = page.locator("a:visible, button:visible, summary, .field")
    reached = set()
    for _ in range(controls.count()):
        page.keyboard.press(arrow)
        reached.add(controls.evaluate_all("controls => controls.indexOf(document.activeElement)"))
    assert reached == set(range(controls.count()))


def test_the_arrows_still_edit_text_and_scroll_the_rules(site, open_page):
    page = open_page(site.address)
    page.fill("#name", "An")
    page.keyboard.press("ArrowLeft")
    page.keyboard.type("n")
    assert page.input_value("#name") == "Ann"
    page.goto(f"{site.address}/rules")
    page.click("h1")
    for _ in range(20):
        page.keyboard.press("ArrowDown")
    expect(page.locator("h1")).not_to_be_in_viewport(timeout=60_000)
    assert page.locator(":focus").count() == 0


def test_a_wrong_code_keeps_what_was_typed_and_the_right_one_leads_back_to_the_seat(site, open_page):
    site.put(lobby())
    family = LONG_NAMES[3]
    page = open_page(site.address, size=PHONE, java_script_enabled=False)
    page.get_by_label("Code").fill(" zzzz")
    page.get_by_label("Your name").focus()
    page.keyboard.insert_text(family)
    send(page, "Join")
    assert page.input_value("[aria-invalid]") == " zzzz"
    assert page.get_by_label("Your name").input_value() == family
    page.get_by_label("Code").fill("kr tv")
    send(page, "Join")
    assert site.room().players[-1].name == family
    page.goto(site.address)
    assert page.get_by_role("link", name="Back to your seat").get_attribute("href") == "/play/KRTV"
    assert page.evaluate(OVERFLOW) == 0


def test_a_taken_name_unfolds_the_seats_with_that_one_first(site, open_page):
    page = open_join(site, open_page, seating.add_computer(lobby(), "club", NOW))
    claims = page.get_by_role("button", name="I am")
    assert claims.count() == 0
    page.get_by_label("Your name").fill("carmen")
    send(page, "Join")
    assert [" ".join(each.split()) for each in claims.all_inner_texts()] == [
        f"I am {name}" for name in ("Carmen", "Ann", "Bo", "Dev")
    ]
    send(page, "I am Carmen")
    assert [claim.player for claim in site.room().claims] == [2]


def test_a_full_table_offers_to_watch(site, open_page):
    page = open_join(site, open_page, lobby(8))
    page.get_by_label("Your name").fill("Ninth")
    send(page, "Watch")
    assert [watcher.name for watcher in site.room().watchers] == ["Ninth"]


def test_a_hidden_code_is_not_shown_but_still_lets_people_in(site, open_page):
    page = open_join(site, open_page, replace(lobby(), code_hidden=True))
    assert "KRTV" not in text_of(page) + page.title()
    assert page.locator("[name=code]").is_hidden()
    page.get_by_label("Your name").fill("Zed")
    send(page, "Join")
    assert site.room().players[-1].name == "Zed"


def test_a_page_that_met_an_outage_comes_back_by_itself(site, open_page, monkeypatch):
    site.put(lobby())
    break_store(site, monkeypatch)
    assert site.browser().get("/rules/KRTV").alert.startswith("Reconnecting")
    held = open_page(f"{site.address}/rules/KRTV?reload=hold", size=PHONE)
    assert violations(held) == []
    page = open_page(f"{site.address}/rules/KRTV", java_script_enabled=False)
    monkeypatch.undo()
    page.get_by_role("heading", name="How to play").wait_for()


def test_a_join_that_met_an_outage_is_sent_again_with_one_tap(site, open_page, monkeypatch):
    page = open_join(site, open_page, lobby())
    page.get_by_label("Your name").fill("Zed")
    break_store(site, monkeypatch)
    send(page, "Join")
    monkeypatch.undo()
    send(page, "Try again")
    assert site.room().players[-1].name == "Zed"


@pytest.mark.parametrize("leavers", [0, 16])
def test_eighteen_holes_and_eight_players_print_on_one_sheet(site, open_page, leavers):
    room = scene("scored", 8, LONG_NAMES, hole=1, holes=18, match_points=True, sudden_death=True)
    for number in range(leavers):
        room = seating.leave(room, room.players[-1], NOW)
        room = seating.join(room, device(f"late{number}"), f"Latecoming guest {number}", NOW)
        room = advance(play.deal_next(room, NOW), lambda room: room.phase == "scored")
    site.put(advance(room, lambda room: room.phase == "finished"))
    page = open_page(f"{site.address}/scorecard/KRTV")
    page.evaluate("document.fonts.ready")
    assert page.locator(".scorecard tbody tr").count() == 8 + leavers
    page.emulate_media(media="print")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper, landscape=True))) == 1
    # Inside the margins of Letter on its side, and of A4 upright.
    for width, height in ((965, 725), (703, 1032)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOW) == 0
        assert page.evaluate("document.documentElement.scrollHeight") == height


def test_the_scorecard_s_print_button_prints_and_is_not_printed(site, open_page):
    site.put(scene("scored", 2, hole=1))
    page = open_page(f"{site.address}/scorecard/KRTV")
    page.evaluate("() => { window.printed = 0; window.print = () => { window.printed += 1; }; }")
    page.get_by_role("button", name="Print").click()
    assert page.evaluate("window.printed") == 1
    page.emulate_media(media="print")
    expect(page.locator("#print")).to_be_hidden()


@pytest.mark.parametrize(("holes", "width", "slides"), [(9, 320, True), (1, 320, False), (9, 690, False)])
def test_the_scorecard_says_to_slide_only_when_it_does_not_fit(site, open_page, holes, width, slides):
    site.put(scene("finished", 2, holes=holes))
    page = open_page(f"{site.address}/scorecard/KRTV", size=(width, 640), java_script_enabled=False)
    expect(page.get_by_text("Slide the card")).to_be_visible(visible=slides)
    page.emulate_media(media="print")
    expect(page.get_by_text("Slide the card")).to_be_hidden()


@pytest.mark.parametrize("path", ["", "/keepers"])
def test_a_printed_clubhouse_gives_no_link_away(site, open_page, path):
    club = Club(site, history(2))
    house = club.house
    club.do("invite")
    page = open_page(f"{site.address}/clubhouse/{house.link}{path}", 0)
    assert "golf.example/clubhouse" in page.inner_text("main")
    page.emulate_media(media="print")
    assert "golf.example" not in page.inner_text("main")
    # A PDF's links are not compressed.
    assert b"/clubhouse" not in page.pdf()
    assert page.locator(f"a[href*='{house.link}']").count()
