"""A tournament in a clubhouse."""

import io

import pytest

from playnine.features.clubhouse.storage.archive import Archive
from playnine.features.games.storage import GAME_LIVES
from playnine.features.tournament import keeping
from playnine.features.tournament.rounds import results_of
from playnine.features.tournament.standings import champions_of
from tests.features.tournament.events import Event


@pytest.fixture
def event(site):
    event = Event(site, 8, rounds=1, holes=1)
    event.play_round()
    event.address = f"/tournament/{results_of(event.hall).id}"
    return event


def keep(event, phone):
    address, form = event.organiser.get(event.address).form("action", "keep")
    csrf = event.home(phone).find("//input[@name='csrf']/@value")
    return lambda: phone.request("POST", address, form | {"csrf": csrf, "clubhouse_name": "Reunion"})


def house_of(site):
    clubhouses = Archive(site.store, site.clock).clubhouses
    (house,) = clubhouses.kept.every_key()
    return clubhouses.get(house)


def test_it_is_one_event_with_its_champion_and_each_game_counts_once(event, site):
    send = keep(event, event.organiser)
    assert [send().status, send().status] == [303, 303]
    house = house_of(site)
    assert (house.size, len(house.members)) == (2, 8)
    page = event.organiser.get(event.organiser.get(event.address).find("//*[@data-clubhouse]/@href"))
    (line,) = page.soup.select(".games li")
    assert line.a["href"] == event.address
    assert champions_of(results_of(event.hall))[0].name in line.get_text()
    assert house.link not in event.phones[1].get(event.address).html


def test_the_offer_to_keep_it_goes_once_it_is_kept(event):
    assert "Keep these scores" in event.home(event.organiser).text
    keep(event, event.organiser)()
    assert "Keep these scores" not in event.home(event.organiser).text


def test_only_the_organiser_keeps_it(event, site):
    assert keep(event, event.phones[1])().status == 403
    assert "keep" not in event.phones[1].get(event.address).actions
    assert Archive(site.store, site.clock).clubhouses.kept.every_key() == []


def test_a_request_that_runs_out_of_time_is_sent_again_until_all_is_counted(event, site, monkeypatch):
    monkeypatch.setattr(keeping, "SECONDS_AT_ONCE", -1)
    send = keep(event, event.organiser)
    assert [(send().status, house_of(site).size) for _ in range(2)] == [(307, 1), (303, 2)]


def test_the_clubhouse_s_file_carries_the_event_and_not_its_address(event, site):
    keep(event, event.organiser)()
    file = event.organiser.get(f"/clubhouse/{house_of(site).link}.json")
    assert event.address.rpartition("/")[2] not in file.html
    address, form = event.organiser.get("/clubhouses/import").form_to("/clubhouses/import")
    page = event.organiser.post(address, form | {"file": (io.BytesIO(file.body), "club.json")})
    assert [line.has_attr("data-tournament") for line in page.soup.select(".games li")] == [
        True,
        False,
        False,
    ]


def test_its_page_lasts_as_long_as_its_clubhouse(event, site):
    keep(event, event.organiser)()
    site.clock.now += 2 * GAME_LIVES
    assert site.browser().get(event.address).status == 200
    Archive(site.store, site.clock).delete(house_of(site))
    list(keeping.release_homeless(site.store, site.clock))
    assert site.browser().get(event.address).status == 404


def test_its_page_leads_an_entrant_back_and_gives_a_stranger_no_code(event, site):
    back = f"/play/{event.code}"
    assert back in event.phones[1].get(event.address).find_all("//a/@href")
    assert back not in site.browser("stranger").get(event.address).html
