"""`playnine tables`, `close`, `--version`, and the address that `clubhouses` prints."""

import tomllib

import pytest

from harness.servers import ROOT
from playnine.cli import main
from playnine.store import open_store
from tests.store.rooms import create
from tests.support import released
from tests.support.clubs import founded, ladder_on
from tests.support.party import Party
from tests.support.scenes import Site


def test_the_version_is_the_packages(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert capsys.readouterr().out == f"playnine {version}\n"


def test_each_table_has_a_line_that_starts_with_its_code(tmp_path, playnine):
    assert playnine(tmp_path, "tables") == (0, "", "")
    site = Site(tmp_path)
    site.clock.now -= 60
    Party(site, "playing", 2)
    create(site.store, "BCDF", b"{")
    assert playnine(tmp_path, "tables").out == "BCDF  damaged\nKRTV  playing, idle for 1 minute: Ann, Bo\n"


@pytest.mark.parametrize("typed", ["krtv", "https://golf.example/join/KRTV"])
def test_a_table_is_closed_only_after_a_yes(tmp_path, playnine, typed):
    party = Party(Site(tmp_path), "playing", 2)
    for answer in "", "n\n":
        ran = playnine(tmp_path, "close", typed, typing=answer)
        assert (ran.status, "Ann, Bo" in ran.out, party.ann.reload().status) == (1, True, 200)
    assert playnine(tmp_path, "close", typed, typing="Y\n").status == 0
    assert party.ann.reload().status == 404
    assert "There is no table KRTV" in playnine(tmp_path, "close", typed, "--yes").err


def test_a_table_is_listed_and_closed_on_redis(tmp_path, playnine, redis_url):
    create(store := open_store(redis_url, tmp_path), "ZXZXZ", b"{")
    assert "ZXZXZ  damaged\n" in playnine(tmp_path, "tables", redis=redis_url).out
    assert playnine(tmp_path, "close", "ZXZXZ", "--yes", redis=redis_url).status == 0
    assert store.load("ZXZXZ") is None
    store.close()


def test_closing_a_table_loses_no_game_that_was_on_its_way(tmp_path, playnine):
    released.copy_sqlite(tmp_path)
    site = Site(tmp_path)
    assert playnine(tmp_path, "close", released.ADDRESSES["tables"]["unfiled"], "--yes").status == 0
    assert ladder_on(site.browser().get(released.ADDRESSES["clubhouse"]))["Ann"][0] == 142


def test_a_clubhouse_is_closed_by_its_link(tmp_path, playnine):
    party, link = founded(Site(tmp_path))
    assert playnine(tmp_path, "close", link, typing="n\n").status == 1
    ran = playnine(tmp_path, "close", f"http://golf.example{link}/games", typing="y\n")
    assert ran.status == 0 and "Sunday Swingers, with its 1 game?" in ran.out
    assert party.ann.get(link).status == 404
    assert "No clubhouse has that link" in playnine(tmp_path, "close", link, "--yes").err
    assert "neither" in playnine(tmp_path, "close", "what is this?", "--yes").err
