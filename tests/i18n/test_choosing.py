"""Each browser gets its own language, and nobody else's."""

import csv
import subprocess
import sys
from urllib.parse import urljoin

import pytest

from harness.servers import ROOT
from playnine.i18n.catalogues import on_offer
from playnine.i18n.choosing import Languages
from tests.support.party import Party
from tests.support.patched import HTMX, PatchedPage
from tests.support.scenes import Site

TWELVE = {"en", "es", "fr", "de", "pt-BR", "it", "nl", "pl", "ru", "ja", "zh-Hans", "ar"}


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


def language_of(page):
    return page.find("/html/@lang")


def asking_for(browser, header):
    browser.headers = {"Accept-Language": header}
    return browser.reload()


def test_the_twelve_languages_are_on_offer_each_by_its_own_name():
    assert set(on_offer()) >= TWELVE
    assert [on_offer()[tag].name for tag in ("de", "ja", "ar")] == ["Deutsch", "日本語", "العربية"]


@pytest.mark.parametrize(
    ("header", "tag"),
    [
        ("es-419,es;q=0.9", "es"),
        ("pt-PT,pt;q=0.9,en;q=0.8", "pt-BR"),
        ("zh-Hans-CN", "zh-Hans"),
        ("zh-TW,zh;q=0.9", "zh-Hans"),
        ("FR-ca", "fr"),
        ("nl_BE", "nl"),
        ("en;q=0.5, de ; Q=0.8", "de"),
        ("en-US,de;q=0.9", "en"),
        ("de-AT,en", "de"),
        ("sv,fi;q=0.9,ru;q=0.2", "ru"),
        ("fr;q=0,it;q=0.1", "it"),
        ("pl;q=lots,ja", "ja"),
        ("*", "en"),
        ("", "en"),
        (";;,=q,../es,é", "en"),
        ("x-" * 5000, "en"),
    ],
)
def test_accept_language_as_browsers_really_send_it(header, tag):
    assert Languages().chosen_by({"HTTP_ACCEPT_LANGUAGE": header}).tag == tag


def test_a_pick_outlasts_the_page_and_beats_the_header(site):
    browser = site.browser(at="/")
    assert language_of(asking_for(browser, "de")) == "de"
    assert browser.get("/rules?lang=AR-eg").soup.html["dir"] == "rtl"
    assert language_of(browser.get("/")) == "ar"
    assert language_of(browser.get("/?lang=klingon")) == "ar"
    assert browser.get("/?lang=en").soup.html["dir"] == "ltr"


def test_a_pick_survives_a_redirect_and_a_damaged_cookie_is_passed_over(site):
    bo = Party(site).bo
    assert language_of(bo.get("/join/KRTV?lang=it")) == "it"
    for cookie in ("xx.1", "it", "../it.1", "it.x"):
        bo.client.set_cookie("playnine_lang", cookie)
        assert language_of(bo.reload()) == "en"


@pytest.mark.sweep
@pytest.mark.parametrize(
    "address", ["/", "/join?mode=tv", "/rules", "/tv/KRTV", "/play/KRTV", "/scorecard/KRTV", "/nowhere"]
)
def test_every_screen_has_a_link_for_each_language_that_stays_on_it(site, address):
    ann = Party(site, "scored").ann
    page = ann.get(address)
    links = {link["lang"]: link for link in page.soup.select(".languages a[lang]")}
    assert {tag: link.text for tag, link in links.items()} == {
        tag: each.name for tag, each in on_offer().items()
    }
    picked = ann.get(urljoin(page.url, links["pl"]["href"]))
    assert (language_of(picked), picked.url.startswith(page.url), picked.status) == ("pl", True, page.status)


def test_the_picker_on_a_refused_form_leads_to_a_page_that_opens(site):
    browser = site.browser(at="/")
    refused = browser.post("/rooms", {"csrf": "wrong"})
    assert browser.get(urljoin(refused.url, refused.soup.select_one("a[lang=fr]")["href"])).status == 200


def test_with_no_script_the_picker_opens_on_a_page_that_holds_still(site):
    tv = Party(site).tv
    assert tv.page.soup.select("meta[http-equiv=refresh]")
    held = tv.get(urljoin(tv.page.url, tv.page.soup.select_one(".languages .hold")["href"]))
    assert held.soup.select(".languages details[open]") and not held.soup.select("meta[http-equiv=refresh]")


def test_no_screens_language_leaks_into_anothers(site):
    """The three TVs have the very same view-models, and the phones share many."""
    party = Party(site, "playing")
    screens = {tag: site.browser("tv", "/tv/KRTV") for tag in ("en", "ru", "ja")}
    for tag, screen in screens.items():
        asking_for(screen, tag)
    asking_for(party.bo, "ru")
    party.ann.move("draw")
    boards = {tag: screen.poll().text for tag, screen in screens.items()}
    assert "Discard" in boards["en"] and "Discard" not in boards["ru"] + boards["ja"]
    has_cyrillic = [
        any("а" <= letter <= "я" for letter in text)
        for text in (*boards.values(), party.bo.poll().text, party.carmen.poll().text)
    ]
    assert has_cyrillic == [False, True, False, True, False]
    for answer in (party.bo.poll(), party.bo.reload()):
        assert answer.headers["Cache-Control"] == "no-store"
        assert "Accept-Language" in ", ".join(answer.headers.getlist("Vary"))


def test_an_open_page_loads_afresh_when_its_browser_picks_another_language(site):
    party = Party(site, "playing")
    open_tab = PatchedPage(party.bo)
    party.bo.get("/rules?lang=ar")
    party.ann.move("draw")
    assert open_tab.poll().headers["HX-Redirect"] == "/play/KRTV"


def test_the_host_sets_the_tvs_language_and_the_newer_choice_wins(site):
    party = Party(site, "playing")

    def after(choose):
        site.clock.now += 0.01
        choose()
        return language_of(party.tv.reload())

    assert after(lambda: party.tv.get("/tv/KRTV?lang=de")) == "de"
    poll = party.tv.page.poll
    assert after(lambda: party.ann.act("tv_language", language="es")) == "es"
    assert party.tv.request("GET", poll, headers=HTMX).headers["HX-Redirect"] == "/tv/KRTV"
    assert party.tv.poll().status == 204
    assert language_of(party.tv.get("/rules/KRTV")) == "es"
    assert {language_of(phone.reload()) for phone in party.phones} == {"en"}
    assert language_of(party.bo.get("/tv/KRTV")) == "en", "a player's own look at the table is theirs"

    assert after(lambda: party.tv.get("/tv/KRTV?lang=fr")) == "fr"
    assert after(lambda: party.ann.act("tv_language", language="ja")) == "ja"
    assert after(lambda: party.ann.act("tv_language", language="")) == "fr"
    assert party.ann.act("tv_language", language="xx").status == 400


def test_start_up_loads_only_the_catalogues_in_use(tmp_path):
    script = f"""
import pathlib, sys
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
from playnine.app import create_app
from playnine.config import Settings
client = create_app(Settings(data_dir=pathlib.Path({str(tmp_path)!r}))).test_client()
for tag in "en", "nl":
    client.get("/", headers={{"Accept-Language": tag}})
    print([pathlib.Path(path).name.split(".")[0] for path in opened if path.endswith(".mo")])
"""
    printed = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert printed.splitlines() == ["[]", "['nl']"]


@pytest.mark.parametrize(
    ("header", "separator"),
    [
        ("de", ";"),
        ("de-CH", ";"),
        ("es-ES", ";"),
        ("es-MX", ","),
        ("es-419", ","),
        ("fr-ZZ", ";"),
        ("ja", ","),
    ],
)
def test_a_pages_csv_opens_in_columns_in_its_languages_spreadsheets(site, header, separator):
    ann = Party(site, "scored", names=("=1+1", "Bo; Jo", "Carmen, C")).ann
    released = ann.request("GET", "/scorecard/KRTV.csv").body
    ann.headers = {"Accept-Language": header}
    assert ann.request("GET", "/scorecard/KRTV.csv").body == released

    offered = ann.get(ann.get("/scorecard/KRTV").soup.select_one("a[href*='.csv']")["href"])
    headings, *rows = csv.reader(offered.body.decode("utf-8-sig").splitlines(), delimiter=separator)
    assert "Player" not in headings and {len(row) for row in rows} == {len(headings)} == {7}
    assert {row[1] for row in rows} == {"'=1+1", "Bo; Jo", "Carmen, C"}
