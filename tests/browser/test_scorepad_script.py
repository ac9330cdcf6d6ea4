"""What static/js/pad.js adds to a scorepad."""

from playnine.features.scorepad.scores import score
from tests.features.scorepad.scenes import scorepad


def test_a_hole_is_entered_with_number_keys_and_tapped_cards(site, open_page):
    site.put(scorepad(3, scored=0))
    page, errors = open_page(f"{site.address}/play/KRTV", 0, (360, 640)), []
    page.on("pageerror", errors.append)
    assert page.get_attribute("[name=score_0]", "inputmode") == "numeric"
    page.get_by_role("button", name="Minus, for Ann").click()
    page.keyboard.type("5\n12")
    page.click("[name=cards_for][value='2']")
    for value in (7, 7, 1):
        page.click(f"[data-key='{value}']")
    page.click("#undo")
    for value in (2, 3, 7, 7, 2, 4):
        page.click(f"[data-key='{value}']")
    page.get_by_role("link", name="Use this score").click()
    page.press("[name=score_2]", "Enter")
    page.wait_for_selector("#board[data-hole='2']")
    assert site.room().pad.scores(1) == (-5, 12, -3)
    for seat in range(3):
        page.fill(f"[name=score_{seat}]", "1")
    page.keyboard.press("Enter")
    page.wait_for_selector("#board[data-hole='3']")
    assert page.input_value("[name=score_0]") == ""
    assert page.get_attribute("[name=score_0]", "inputmode") == "numeric"
    assert errors == []


def test_typed_scores_outlast_a_reload_a_correction_and_another_phones_saving(site, open_page):
    room = site.put(scorepad(3, scored=1))
    page = open_page(f"{site.address}/play/KRTV", 0, (360, 640))
    page.fill("[name=score_1]", "42")
    page.reload()
    assert page.input_value("[name=score_1]") == "42"
    page.click("#corrections a")
    page.wait_for_url("**/hole/1")
    assert page.input_value("[name=score_1]") == str(room.pad.scores(1)[1])
    page.go_back()
    assert page.input_value("[name=score_1]") == "42"
    site.put(score(room, 2, ["1", "2", "3"]))
    page.click("#unsaved a")
    page.wait_for_url("**/hole/2?*")
    assert [page.input_value(f"[name=score_{seat}]") for seat in range(3)] == ["1", "42", "3"]
