"""Downloading a clubhouse, and restoring it."""

import csv
import gzip
import json
import tracemalloc
from dataclasses import replace
from io import BytesIO
from unittest.mock import patch

import pytest

from playnine.common.platforms import LAMBDA
from playnine.features.clubhouse import finding, routes
from playnine.features.clubhouse.file import reading
from playnine.features.clubhouse.file import reading as file_text
from playnine.features.clubhouse.file.moving import games_of
from playnine.features.clubhouse.file.writing import check_of
from playnine.features.games.at_table import FINISHED
from playnine.web.http.identity import csrf_token_of
from tests.support.clubs import archive_of, clubhouse_with, history, ladder_on, made_game, upload
from tests.support.scenes import Site, cookie_of, scene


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
        gzip.compress,
        lambda body: pretty(body).encode("utf-32"),
        lambda body: json.dumps(
            dict(sorted(json.loads(body).items(), key=lambda each: len(each[0]))), indent=99
        ).encode(),
    ],
    ids=[
        "as it came",
        "Windows",
        "UTF-16",
        "mailed",
        "a whole number with a point",
        "compressed",
        "UTF-32",
        "its name first",
    ],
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

    monkeypatch.setattr(reading, "GAMES_WITH_REPLAYS", 1)
    copy = restored(site, edited(original[2], with_an_old_one))
    assert [len(game.replays) for game in contents(site, copy)] == [0, 1]
    assert [entry.awaits_splits for entry in copy.recent] == [False, True]


def test_a_games_replays_are_no_longer_than_a_table_could_make(original, site, monkeypatch):
    monkeypatch.setattr(reading, "MOST_REPLAY_BYTES", 100)
    assert "game 1 do not fit" in upload(site, original[2]).alert


def test_a_restore_makes_a_new_clubhouse_whose_games_last(site, small_volumes):
    house = clubhouse_with(site, history(7, holes=1))
    body = site.browser().get(f"/clubhouse/{house.link}.json").body
    assert not any(secret.encode() in body for secret in (house.link, house.id, house.recent[0].game))
    copy = restored(site, body)
    assert archive_of(site).clubhouses.get(house.id) == house and copy.link != house.link
    site.clock.now += 1000 * 24 * 3600
    assert ladder_on(site.browser().get(f"/clubhouse/{copy.link}"))["Ann"][0] == 7
    assert contents(site, copy) == contents(site, house)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda body: b"", "No file came"),
        (lambda body: b"\x89PNG\r\n\x1a\n\xff", "not a Play Nine clubhouse"),
        (lambda body: b'{"name": "package"}', "not a Play Nine clubhouse"),
        (lambda body: body[:-40], "cut short"),
        (lambda body: gzip.compress(body)[:-40], "cut short"),
        (lambda body: gzip.compress(body)[:-8] + bytes(8), "is damaged"),
        (lambda body: gzip.compress(b"a tar file"), "not a Play Nine clubhouse"),
        (lambda body: gzip.compress(body + b" " * 200_000), "too large"),
        (lambda body: body.replace(b'"games":[', b'"games":[;'), "damaged at line 8"),
        (lambda body: body.replace(b'"format":2', b'"format":3'), "newer version"),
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
    monkeypatch.setattr(reading, "MAX_GAMES", 5)
    for module in (routes, file_text):
        monkeypatch.setattr(module, "MAX_BYTES", 100_000)
    answer = upload(site, damage(original[2]))
    assert answer.status in (400, 413) and cause in answer.alert
    assert site.store.items.keys("game") == site.store.items.keys("clubhouse") == []


def test_files_that_are_refused_are_limited_too(tmp_path, monkeypatch):
    monkeypatch.setattr(finding, "FILES_READ", finding.FILES_READ._replace(most=2))
    site = Site(tmp_path, rate_limits=True)
    pages = [posted(site, as_form(b"{}")) for _ in range(3)]
    assert [page.status_code for page in pages] == [400, 400, 429]
    assert "Too many imports" in pages[-1].text


def test_the_games_are_a_spreadsheet_in_which_names_stay_text(original):
    site, house, _ = original
    text = site.browser().get(f"/clubhouse/{house.link}.csv").body.decode("utf-8-sig")
    rows = [
        (row["Game"], row["Player"], row["Total"], row["Hole 2"]) for row in csv.DictReader(text.splitlines())
    ]
    assert rows[2:] == [("2", "'=1+1", "0", "-5"), ("2", "Zoë", "7", "4")]
    assert "<club>" not in site.browser().get(f"/clubhouse/{house.link}").html


def as_form(file):
    """The test client would spool it to a temporary file, and copy it."""
    part = "--x\r\nContent-Disposition: form-data; name={}\r\n\r\n"
    csrf = part.format("csrf") + csrf_token_of(cookie_of(0))
    return f"{csrf}\r\n{part.format('file; filename=a')}".encode() + file + b"\r\n--x--\r\n"


def posted(site, form):
    kind = "multipart/form-data; boundary=x"
    return site.browser(0).client.post("/clubhouses/import", input_stream=BytesIO(form), content_type=kind)


def test_a_large_file_needs_no_temporary_one(original, site):
    body = original[2] + b" " * 600_000
    with patch("tempfile.TemporaryFile", side_effect=OSError):
        assert posted(site, as_form(body)).status_code == 303


@pytest.mark.sweep
@pytest.mark.parametrize(
    "start", [b"\x89PNG", b'{"name": "', "[1, ".encode("utf-16"), gzip.compress(b"tar", mtime=0)]
)
def test_a_foreign_file_is_refused_in_little_memory(site, start):
    body = as_form(start + b"x" * 20_000_000)
    upload(site, b"so that the page has been drawn once")
    tracemalloc.start()
    try:
        answer, peak = posted(site, body), tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert "not a Play Nine clubhouse" in answer.text and peak < 2_000_000


def test_what_a_host_with_a_limit_sends_can_be_restored_to_it(tmp_path):
    site = Site(tmp_path, platform=LAMBDA._replace(largest_file=5000))
    link, reader = f"/clubhouse/{clubhouse_with(site, history(20)).link}", site.browser()
    offered = reader.get(link).soup.select_one("a[href$='.json.gz']")["href"]
    file = reader.get(f"{link}.json")
    assert file.path == offered and len(file.body) <= 5000 < len(gzip.decompress(file.body))
    assert restored(site, file.body).size == 20
    larger = clubhouse_with(site, (replace(game, id=game.id[::-1]) for game in history(100)), "Larger")
    assert "too large for this server" in reader.get(f"/clubhouse/{larger.link}.json.gz").alert


def test_a_form_that_is_sent_twice_restores_one_clubhouse(original, site):
    forms = [site.browser("restorer").get("/clubhouses/import").form_to("/import")[1] for _ in range(2)]
    links = [
        upload(site, original[2], attempt=form["attempt"]).headers["Location"] for form in (forms[0], *forms)
    ]
    assert links[0] == links[1] != links[2]
    assert upload(site, original[2], "another", attempt=forms[0]["attempt"]).headers["Location"] not in links


def test_of_two_restores_at_once_the_second_leaves_nothing(original, site):
    items, links = site.store.items, []
    add = items.add

    def overtaken(kind, *arguments, **more):
        with patch.object(items, "add", add):
            if kind == "game":
                links.append(upload(site, original[2], attempt="one").headers["Location"])
        return add(kind, *arguments, **more)

    with patch.object(items, "add", overtaken):
        assert [upload(site, original[2], attempt="one").headers["Location"]] == links
    assert [len(items.keys(kind)) for kind in ("clubhouse", "signpost", "game")] == [1, 1, 2]


def test_members_whom_an_earlier_release_told_apart_are_restored_apart(original, site):
    body = original[2].replace(b'"Ann"', b'"\\u0130pek"').replace(b'"Bo"', b'"ipek"')
    assert [member.name for member in restored(site, body).members[:2]] == ["İpek", "ipek"]


def test_a_game_of_ready_golf_comes_back_as_one_with_its_replay(site):
    played = FINISHED.waiting(scene("finished", 3, holes=1, ready_golf=True))[0].game
    house = clubhouse_with(site, [played])

    copy = restored(site, site.browser().get(f"/clubhouse/{house.link}.json").body)

    ((game,), was) = contents(site, copy), contents(site, house)
    assert ([game], game.options.ready_golf, len(game.replays)) == (was, True, 1)
    assert "Ready golf" in site.browser().get(f"/clubhouse/{copy.link}/games").text


def test_a_file_of_format_1_is_still_restored(site, original):
    there, house, body = original

    copy = restored(site, edited(body, lambda file: file.update(format=1)))

    assert contents(site, copy) == contents(there, house)
