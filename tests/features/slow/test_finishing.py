"""A slow table is short, and goes on without somebody who has been gone for a week."""

from playnine.features.slow import mode
from playnine.features.slow.absence import GONE_AFTER, AbsenceRefusal
from playnine.room.model import Cover
from tests.features.slow.test_taking_your_time import DAY, slow
from tests.support.rooms import Seated
from tests.support.scenes import scene


def seated(moment="playing", **options):
    return Seated(room=mode.begin(scene(moment, 3, holes=3, **options)))


def test_its_lobby_suggests_three_holes_all_at_once(site):
    ann = site.browser()
    code = ann.open_table(mode="slow")
    _, form = ann.join(code, "Ann").form("action", "options")
    assert (form["holes"], form["ready_golf"]) == ("3", "on")
    assert "three holes all at once" not in ann.page.text
    assert "three holes all at once" in ann.act("options", holes="9").text


def test_nobody_is_replaced_before_a_week_without_a_look():
    table = seated()
    table.now += 3 * DAY
    table.look(0)
    table.now += GONE_AFTER - 1
    table.last_here.clear()
    table.look(1)
    assert not table.offers(1, "take_host")
    assert table.refusal(1, "take_host") is AbsenceRefusal.HOST_NOT_GONE
    assert table.refusal(1, "cover", target=0) is AbsenceRefusal.PLAYER_NOT_GONE
    table.now += 1
    table.act(1, "take_host")
    assert table.room.host == 1
    table.look(2)
    assert not table.offers(2, "take_host")


def test_one_friend_finishes_the_game_with_the_caddie_in_the_other_seats():
    table = seated(ready_golf=True)
    table.now += GONE_AFTER
    table.act(2, "cover", target=0)
    table.act(2, "cover", target=1)
    table.play_on(2)
    assert table.room.game.holes_scored == 3


def test_a_look_ends_the_cover_and_the_chance_to_take_over():
    table = seated()
    table.now += GONE_AFTER
    table.act(1, "cover", target=0)
    assert table.player(0).cover is Cover.BY_HOST
    table.look(0)
    assert table.player(0).cover is None
    assert not table.offers(1, "take_host")
    assert not table.offers(1, "cover", target=0)


def test_an_earlier_slow_spell_does_not_count_against_anybody():
    table = seated()
    table.act(0, "play_live")
    table.now += GONE_AFTER
    table.act(0, "take_time")
    assert not table.offers(0, "cover", target=1)


def test_the_phone_says_why_and_offers_both(site):
    party = slow(site, "playing")
    site.clock.now += GONE_AFTER
    page = party.bo.reload()
    assert "The host has been gone for a week." in page.text
    assert "three minutes" not in page.text
    assert party.bo.act("cover", 0).moves
    party.bo.act("take_host")
    assert party.host == "Bo"
