"""Ready golf on the pages: choosing it, its markup, and what the TV and the phones say."""

import pytest

from playnine.rules import HOUSE_RULES
from tests.support.browser import play_until
from tests.support.gallery import GALLERY
from tests.support.party import Party
from tests.support.scenes import NAMES, lobby


def piles(page, seat):
    found = page.find_all("//*[@data-seat=$seat]//*[@data-pile]", seat=str(seat))
    return {each.get("data-pile"): each.get("data-card") for each in found}


def chosen(page):
    return page.find_all("//input[@name='ready_golf'][@checked]/@value")


def minutes(page):
    return [int(each) for each in page.find_all("//@data-minutes")]


def host_of_a_new_table(site, browser=None, **fields):
    browser = browser or site.browser()
    browser.join(browser.open_table(**fields), "Ann")
    return browser


def test_the_markup_follows_a_lap(site):
    party = Party(site, "playing", ready_golf=True)
    lap, offer = party.room.game.hole.lap, party.room.game.hole.turns[1].offer.text
    assert piles(party.tv.page, 1) == piles(party.bo.page, 1) == {"offer": offer, "held": None}

    party.bo.move("take")
    assert piles(party.tv.reload(), 1) == piles(party.bo.page, 1) == {"offer": None, "held": offer}
    assert f"took a {offer}." in party.tv.page.text.replace(" an ", " a ")
    party.bo.move("swap:0")
    assert party.tv.reload().find_all("//*[@data-turn]/@data-name") == ["Ann", "Carmen"]
    assert "2 still to play" in party.bo.page.text

    # Their pages were drawn before Bo moved.
    for phone in (party.carmen, party.ann):
        phone.post(*phone.page.form("move", "draw"))
        phone.move("swap:1")
    for page in (party.tv.reload(), party.ann.page):
        assert page.find_all("//@data-lap") == [str(lap + 1)]
        assert not page.find_all("//*[@data-pile][not(ancestor::*[@data-seat])]")


def test_play_in_turn_has_none_of_that_markup(site):
    party = Party(site, "holding")
    assert not any(
        each.page.find_all("//@data-lap | //*[@data-pile='offer']") for each in (party.tv, party.ann)
    )


@pytest.mark.sweep
@pytest.mark.parametrize("rules", [(), set(HOUSE_RULES) - {"play_out"}], ids=["standard", "house"])
def test_a_game_is_played_reviewed_and_replayed_from_the_pages(site, rules):
    party = Party(site, room=lobby(2, **dict.fromkeys(rules, True)))
    party.ann.act("start", holes="1", ready_golf="on")
    party.ann.act("hint")
    play_until(party.phones, "finished")
    address = party.ann.reload().find_all("//a[@data-game]/@href")[0]

    assert "The caddie says" in party.ann.get("/play/KRTV/review").text
    assert "Ready golf" in party.ann.get(address).text
    step = party.ann.get(f"{address}/1?step={2 * party.room.options.opening_flips}")
    assert (step.find_all("//@data-lap"), len(step.find_all("//*[@data-turn]"))) == (["1"], 2)
    assert piles(step, 0)["offer"]
    assert party.ann.get(f"{address}/1/turning-point").status == 200


def test_a_shared_phone_shows_its_seats_one_after_another(site):
    party = Party(site, room=lobby(2, ready_golf=True))
    party.ann.act("add_seat", name="Kid")
    party.ann.act("start")
    play_until(party.phones, "playing")
    shown = []
    while party.ann.reload().moves:
        shown.append(party.ann.page.you)
        party.ann.move("draw")
        party.ann.move("swap:0")

    assert shown == ["Ann", "Kid"]


def test_a_hint_speaks_of_the_offer_and_never_of_a_discard(site):
    party = Party(site, "playing", ready_golf=True)
    party.bo.act("hint")

    assert "your offer." in party.bo.page.text
    assert "iscard" not in party.bo.page.text


def test_the_lobby_says_how_long_it_will_take_as_people_join_and_options_change(site):
    party = Party(site, room=lobby(7))
    assert (minutes(party.ann.page), minutes(party.tv.page), chosen(party.ann.page)) == ([47], [47], ["off"])
    assert "In turn about 47 min All at once (ready golf) about 16 min" in party.ann.page.text

    party.stranger().join("KRTV", "Hana")
    assert minutes(party.tv.reload()) == [53]
    party.ann.reload()
    party.ann.act("options", ready_golf="on", holes="6")

    assert minutes(party.ann.page) == minutes(party.tv.reload()) == [11]
    assert "All at once (ready golf) · 6 holes" in party.tv.page.text
    assert "everybody takes their turn at once" in party.bo.reload().text
    assert not party.ann.page.find_all("//details//input[@name='ready_golf']")


def test_a_phone_remembers_its_choice_for_the_next_table_that_it_hosts(site):
    host = host_of_a_new_table(site)
    assert chosen(host.page) == ["off"]
    host.act("options", ready_golf="on")
    assert chosen(host_of_a_new_table(site, host).page) == ["on"]

    site.put(lobby(2))
    host.join("KRTV", "Guest")
    assert not site.room().options.ready_golf

    host_of_a_new_table(site, host).act("options", ready_golf="")
    assert chosen(host_of_a_new_table(site, host).page) == ["off"]


def test_a_slow_table_opens_with_it_and_that_is_not_the_phones_choice(site):
    host = host_of_a_new_table(site, mode="slow")
    assert (chosen(host.page), minutes(host.page)) == (["on"], [])
    host.act("options")

    assert chosen(host_of_a_new_table(site, host).page) == ["off"]


@pytest.mark.parametrize(
    ("scene", "words"),
    [
        ("ready-playing", "Lap 4 Everybody plays at once."),
        ("ready-lap", "Lap 4 2 still to play"),
        ("ready-out", "is going out!"),
        ("ready-last", "Last lap!"),
    ],
)
def test_the_tv_says_where_the_lap_stands(site, scene, words):
    site.put(GALLERY[scene](4, NAMES))
    assert words in site.browser("tv", "/tv/KRTV").page.text


def test_how_to_play_teaches_it_and_a_table_of_it_has_no_discard_pile(site):
    site.put(lobby(2, ready_golf=True, rotate=True))
    general, own = (site.browser(at=address).page for address in ("/rules", "/rules/KRTV"))

    assert all(
        len(page.find_all("//*[@id='ready-golf']//*[@class='picture lap']")) == 2 for page in (general, own)
    )
    assert own.text.count("discard pile") == own.text.count("In place of the discard pile") == 1
    assert "standard game" not in own.text and "tee off" not in own.text
