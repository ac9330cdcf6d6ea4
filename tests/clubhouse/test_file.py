"""Downloading a clubhouse, and restoring it."""

import csv
import json
from dataclasses import replace

import pytest

from playnine.archive.moving import games_of
from playnine.clubhouse import file_reading
from playnine.clubhouse.file import check_of
from playnine.features.games.at_table import FINISHED
from playnine.web.routes import clubhouses
from tests.support.clubs import archive_of, clubhouse_with, history, ladder_on, made_game, upload
from tests.support.scenes import Site, scene


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("original"))
    played = FINISHED.waiting(scene("finished", 2, holes=1, wilds=True))[0].game
    house = clubhouse_with(site, [played, made_game(1, {"Zoë": [3, 4], "=1+1": [5, -5]})], "Zoë’s <club>")
    return site, house, site.browser().get(f"/clubhouse/{house.link}.json").body


def contents(site, house):
    return [replace(game, id="", home="", edition=0) for _, game in games_of(archive_of(site), house)]


def restored(site, body):
    answer = upload(site, body)
    assert answer.status == 303, answer.alert
    return archive_of(site).clubhouses.at(answer.headers["Location"].rpartition("/")[2])


def edited(body, edit):
    file = json.loads(body)
    edit(file)
    return json.dumps(file).encode()


def pretty(body):
    return json.dumps(json.loads(body), indent=4, sort_keys=True, ensure_ascii=False)


@pytest.mark.parametrize(
    "resaved",
    [
        lambda body: body,
        lambda body: pretty(body).replace("\n", "\r\n").encode("utf-8-sig"),
        lambda body: pretty(body).encode("utf-16"),
        lambda body: pretty(body).replace("    ", "\xa0\xa0").encode() + b"\n\x1a",
        lambda body: body.replace(b'"holes":2,', b'"holes":2.0,'),
    ],
    ids=["as it came", "Windows", "UTF-16", "mailed", "a whole number with a point"],
)
def test_a_file_restores_the_whole_clubhouse_on_another_server(original, site, resaved):
    source, house, body = original
    copy = restored(site, resaved(body))
    assert (copy.name, copy.members, copy.tally.standings) == (
        house.name,
        house.members,
        house.tally.standings,
    )
    assert contents(site, copy) == contents(source, house)
    assert site.browser().get(f"/clubhouse/{copy.link}.json").body == body


def with_replay(game, text):
    return game | {"replays": [text], "replays_check": check_of([text])}


def test_a_replay_that_does_not_play_through_spoils_only_itself(original, site):
    def cut_short(file):
        game = file["games"][0]
        file["games"][0] = with_replay(game, game["replays"][0].rpartition(" ")[0])

    game, reader = restored(site, edited(original[2], cut_short)).recent[0].game, site.browser()
    assert "damaged" in reader.get(f"/game/{game}/1").alert
    assert [reader.get(f"/game/{game}{page}").status for page in ("/luck", "", ".csv")] == [200] * 3


def test_replays_that_are_too_old_to_keep_are_not_read(original, site, monkeypatch):
    def with_an_old_one(file):
        file["games"] = [with_replay(file["games"][0], "unread"), file["games"][0]]

    monkeypatch.setattr(file_reading, "GAMES_WITH_REPLAYS", 1)
    copy = restored(site, edited(original[2], with_an_old_one))
    assert [len(game.replays) for game in contents(site, copy)] == [0, 1]
    assert [entry.awaits_splits for entry in copy.recent] == [False, True]


def test_a_games_replays_are_no_longer_than_a_table_could_make(original, site, monkeypatch):
    monkeypatch.setattr(file_reading, "MOST_REPLAY_BYTES", 100)
    assert "game 1 do not fit" in upload(site, original[2]).alert


def test_a_restore_makes_a_new_clubhouse_whose_games_last(site):
    house = clubhouse_with(site, history(141, holes=1))
    body = site.browser().get(f"/clubhouse/{house.link}.json").body
    assert not any(secret.encode() in body for secret in (house.link, house.id, house.recent[0].game))
    copy = restored(site, body)
    assert archive_of(site).clubhouses.get(house.id) == house and copy.link != house.link
    site.clock.now += 1000 * 24 * 3600
    assert ladder_on(site.browser().get(f"/clubhouse/{copy.link}"))["Ann"][0] == 141
    assert contents(site, copy) == contents(site, house)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda body: b"", "No file came"),
        (lambda body: b"\x89PNG\r\n\x1a\n\xff", "not a Play Nine clubhouse"),
        (lambda body: b'{"name": "package"}', "not a Play Nine clubhouse"),
        (lambda body: body[:-40], "cut short"),
        (lambda body: body.replace(b'"games":[', b'"games":[;'), "damaged at line 8"),
        (lambda body: body.replace(b'"format":1', b'"format":2'), "newer version"),
        (lambda body: body.replace(b'"rules"', b'"rulez"'), "games[0].rulez"),
        (lambda body: body.replace(b'"wilds"', b'"wolds"'), "game 1 do not fit"),
        (lambda body: body.replace(b"1;1;w;0,1;0;", b"1;1;w;0,1;1;"), "game 1"),
        (lambda body: body.replace(b"[3]", b"[1e99]"), "games[1].players[0].holes[0]"),
        (lambda body: body.replace(b"Zo\\u00eb", b"Zo\xeb"), "not in UTF-8"),
        (lambda body: edited(body, lambda file: file["members"].pop()), "game 2 do not fit"),
        (lambda body: edited(body, lambda file: file["games"][1]["players"][0]["holes"].pop()), "game 2"),
        (lambda body: edited(body, lambda file: file["games"][1].update(players=[])), "game 2"),
        (lambda body: edited(body, lambda file: file.update(name=" ")), "at name"),
        (
            lambda body: edited(body, lambda file: file.update(games=file["games"] * 3)),
            "more than a clubhouse",
        ),
        (lambda body: b'{"play_nine":"clubhouse","x":' + b"[" * 50_000, "damaged"),
        (lambda body: body + b" " * 100_000, "too large"),
        (lambda body: body + b" " * 200_000, "too large"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause_and_changes_nothing(original, site, monkeypatch, damage, cause):
    monkeypatch.setattr(file_reading, "MAX_GAMES", 5)
    monkeypatch.setattr(clubhouses, "MAX_FILE_BYTES", 100_000)
    answer = upload(site, damage(original[2]))
    assert answer.status in (400, 413) and cause in answer.alert
    assert site.store.shelf.keys("game") == site.store.shelf.keys("clubhouse") == []


def test_the_games_are_a_spreadsheet_in_which_names_stay_text(original):
    site, house, _ = original
    text = site.browser().get(f"/clubhouse/{house.link}.csv").body.decode("utf-8-sig")
    rows = [
        (row["Game"], row["Player"], row["Total"], row["Hole 2"]) for row in csv.DictReader(text.splitlines())
    ]
    assert rows[2:] == [("2", "'=1+1", "0", "-5"), ("2", "Zoë", "7", "4")]
    assert "<club>" not in site.browser().get(f"/clubhouse/{house.link}").html
