"""What a language must leave alone."""

from tests.support.gallery import two_bonuses
from tests.support.scenes import Site, lobby, scene


def test_right_to_left_marks_stay_out_of_public_attributes(tmp_path):
    site = Site(tmp_path)
    site.put(two_bonuses(2, ("-5 Ann", "Bo")))
    for screen in ("tv", "play"):
        seat = site.browser(0, f"/{screen}/KRTV?lang=ar").page.soup.select_one("[data-seat='0']")
        assert int(seat["data-total"]) == int(seat["data-hole-score"]) < 0
        assert seat["data-name"] == "-5 Ann"
        assert all(slot["data-card"].isascii() for slot in seat.select("[data-slot]"))


def test_names_in_the_news_are_not_for_translating(tmp_path):
    site = Site(tmp_path)
    site.put(scene("holding"))
    news = site.browser(1, "/play/KRTV").page.soup.select("#poll [data-beat]")
    assert news[-1].select_one("[translate=no]").text == "Ann"


def test_changing_language_on_a_refused_join_form_keeps_the_code(tmp_path):
    site = Site(tmp_path)
    site.put(lobby())
    guest = site.browser("guest", "/")
    refused = guest.request(
        "POST",
        "/join",
        data={"csrf": guest.page.soup.select_one("[name=csrf]")["value"], "code": "krtv", "name": "Ann"},
    )
    assert refused.alert
    german = guest.get("/join" + refused.soup.select_one("a[lang=de]")["href"])
    assert german.soup.select_one("[name=code]")["value"] == "KRTV"
