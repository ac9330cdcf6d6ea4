"""The watch-only link gives away neither the code nor a seat."""

import pytest

from playnine.room.people import seating
from playnine.web.http.limits import WRONG_CODES
from tests.support.browser import Browser
from tests.support.party import EVERY_MOMENT, Party
from tests.support.scenes import Site, device, scene


class Viewer(Browser):
    """Checks everything that it is sent."""

    def request(self, *asked, **how):
        page = super().request(*asked, **how)
        sent = f"{page.headers}{page.html}"
        assert "KRTV" not in sent, page.url
        assert "key=key" not in sent
        return page


def link_of(party):
    return party.ann.act("watch_link").find("//*[@data-watch-link]/@href").rpartition("/")[2]


def watching(site, link):
    viewer = Viewer(site.app)
    address, fields = viewer.get(f"/watch/{link}").form_to(link)
    assert viewer.post(address, fields | {"name": "Zoe"}).path == f"/play/{link}"
    return viewer


@pytest.mark.sweep
@pytest.mark.parametrize("moment", EVERY_MOMENT)
def test_nothing_that_the_link_leads_to_holds_the_code(site, moment):
    party = Party(site, moment)
    viewer = watching(site, link := link_of(party))
    waiting, visited = [f"/watch/{link}", "/"], set()
    while waiting:
        if (address := waiting.pop()) not in visited:
            visited.add(address)
            page = viewer.get(address)
            assert page.status == 200, address
            leads = page.find_all("//a/@href | //iframe/@src")
            waiting += [each for each in leads if link in each and each.count("?") < 1]
    assert {f"/tv/{link}", f"/rules/{link}"} <= visited
    for screen in "tv", "play":
        viewer.get(f"/{screen}/{link}")
        assert viewer.poll().status == 204
        party.ann.act("rename", name=f"Ann {screen}")
        assert f"Ann {screen}" in viewer.poll().html


def test_a_viewer_reacts_predicts_and_leaves_even_at_a_locked_table(site):
    party = Party(site, "opening")
    party.ann.act("lock")
    viewer = watching(site, link := link_of(party))
    viewer.post(*viewer.page.form("reaction", "fire"))
    assert party.tv.reload().soup.select("[data-reaction=fire][data-from=Zoe]")
    assert "You pick Bo" in viewer.post(*viewer.page.form("prediction", 1)).text
    assert viewer.act("leave").path == f"/watch/{link}"
    assert (party.room.locked, party.room.watchers) == (True, ())


def test_a_viewer_can_never_take_a_seat(site):
    party = Party(site)
    viewer = watching(site, link := link_of(party))
    assert viewer.page.actions == ["leave"]
    address, fields = viewer.page.form("action", "leave")
    for asked in {"action": "sit"}, {"action": "add_seat", "name": "Z"}, {"action": "claim", "target": "0"}:
        assert "only for watching" in viewer.post(address, fields | asked).alert
    assert viewer.post("/join", {"csrf": fields["csrf"], "code": link, "name": "Z"}).status == 404
    assert (len(party.room.players), party.room.claims) == (3, ())


def test_the_host_s_own_browser_is_told_nothing_by_the_link_either(site):
    party = Party(site, "playing")
    link = link_of(party)
    for screen in "watch", "play", "tv":
        page = party.ann.get(f"/{screen}/{link}")
        assert "KRTV" not in page.html
        assert not page.moves


def test_the_link_is_no_help_in_trying_codes(tmp_path):
    site = Site(tmp_path, rate_limits=True)
    viewer = watching(site, link := link_of(Party(site)))
    plain, query = Browser(site.app), viewer.page.poll.partition("?")[2]
    plain.client = viewer.client
    right, wrong = (plain.request("GET", f"/tv/{code}/poll?{query}") for code in ("KRTV", "KRTB"))
    assert right.status == wrong.status == 303
    for _ in range(WRONG_CODES.most):
        plain.get("/play/KRTB")
    assert plain.get("/play/KRTV").status == 429
    assert viewer.get(f"/play/{link}").status == 200


def test_ending_the_link_removes_only_those_who_came_by_it(site):
    party = Party(site, room=seating.watch(scene("playing"), device("wes"), "Wes"))
    viewer = watching(site, link := link_of(party))
    party.ann.act("end_watch_link")
    assert [watcher.name for watcher in party.room.watchers] == ["Wes"]
    assert viewer.poll().headers["HX-Redirect"] == f"/play/{link}"
    assert link_of(party) != link
    for address in f"/play/{link}", f"/tv/{link}", "/watch/" + "0" * 20, "/watch/short":
        assert (viewer.get(address).status, viewer.page.alert[:29]) == (404, "That watch link does not work")


def test_the_host_s_menu_stays_short_with_a_hundred_watchers(site):
    room = scene("playing")
    for number in range(100):
        room = seating.watch(room, device(f"w{number}"), f"Fan {number}")
    party = Party(site, room=room)
    for watcher in party.room.watchers:
        site.app.extensions["playnine"].service.watchers.note("KRTV", watcher.device)
    assert "100 watchers" in party.stranger().join("KRTV", "Late", mode="watch").alert
    assert len(party.ann.page.soup.select("#host-audience form")) < 6
    party.ann.act("remove", room.watchers[0].id)
    assert len(party.room.watchers) == 99
    party.ann.act("remove_watchers")
    assert party.room.watchers == ()
