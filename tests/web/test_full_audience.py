"""A table with all the watchers that it can hold."""

from dataclasses import replace

import pytest

from playnine.room.people import seating
from playnine.service.watchers import GONE_AFTER
from tests.support.party import Party
from tests.support.scenes import lobby

LINK = "ab" * 10


@pytest.mark.parametrize("by_link", [False, True])
def test_a_watcher_who_has_gone_makes_way_and_one_who_is_watching_does_not(site, monkeypatch, by_link):
    monkeypatch.setattr(seating, "MAX_WATCHERS", 2)
    party = Party(site, room=replace(lobby(2), watch_link=LINK))
    site.app.extensions["playnine"].watch_links.keep(LINK, "KRTV")

    def watcher(name):
        browser = party.stranger()
        if by_link:
            address, form = browser.get(f"/watch/{LINK}").form_to(LINK)
            browser.post(address, form | {"name": name})
        else:
            browser.join("KRTV", name, mode="watch")
        return browser

    keen, gone = watcher("Keen"), watcher("Gone")
    site.clock.now += GONE_AFTER - 1
    assert watcher("Early").page.status == 409
    party.ann.act("hide_code")
    assert keen.poll().status == 200
    site.clock.now += 2
    assert [watcher(name).page.status for name in ("New", "Newer")] == [200, 409]
    assert [each.name for each in party.room.watchers] == ["Keen", "New"]
    assert gone.reload().path == (f"/watch/{LINK}" if by_link else "/join/KRTV")
