"""A laptop's address has changed, so every browser is a stranger."""

from playnine.features.clubhouse.laptop import terminal_link
from playnine.features.clubhouse.model.keepers import MAX_KEEPERS
from tests.support.clubs import Club, history, link_on
from tests.support.scenes import device


def test_the_terminal_s_link_leads_back_and_makes_a_keeper(site):
    club, phone = Club(site, history(2)), site.browser()
    page = phone.get(terminal_link(site.app)[1])
    assert link_on(page, "clubhouse") == club.link
    form = page.form("action", "keep_here")
    assert phone.post(*form).path == phone.post(*form).path == club.link
    assert (len(club.house.keepers), link_on(phone.get("/"), "clubhouse")) == (2, club.link)


def test_reaching_the_server_shows_no_link_and_an_earlier_run_s_opens_nothing(site):
    club, stranger = Club(site, history(2)), site.browser()
    assert stranger.get(f"/clubhouses/here/{'a' * 24}").status == 404
    earlier, printed = terminal_link(site.app)[1], terminal_link(site.app)[1]
    for path in ("/", "/me", earlier):
        html = stranger.get(path).html
        assert not any(secret in html for secret in (club.house.link, club.house.name, printed))
    assert stranger.page.status == 404
    assert "The window that runs Play Nine" in stranger.get("/me").text


def test_a_new_address_every_week_never_fills_the_list_of_keepers(site):
    club, link = Club(site, []), terminal_link(site.app)[1]
    for week in range(MAX_KEEPERS + 1):
        phone = site.browser(f"week{week}")
        phone.post(*phone.get(link).form("action", "keep_here"))
    keepers = [each.device for each in club.house.keepers]
    assert (len(keepers), keepers[0], keepers[-1]) == (MAX_KEEPERS, device(0), device(f"week{MAX_KEEPERS}"))
