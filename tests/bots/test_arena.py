import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from playnine.bots.arena.match import Match, Score, play_game
from playnine.bots.arena.report import standings, wilson_interval, with_progress
from playnine.cli import main
from playnine.rules import HOUSE_RULES, Options

ROOT = Path(__file__).parents[2]
OUTSIDERS = """
import os

seen = []

def first(view, seat, rng):
    seen.append((view, seat))
    return view.moves(seat)[0]

def chatty(view, seat, rng):
    print("thinking")
    return str(rng.choice(view.moves(seat)))

def raises(view, seat, rng):
    return 1 / 0 if view.held else view.moves(seat)[0]

def cheats(view, seat, rng):
    return "swap:9" if view.held else view.moves(seat)[0]

def forgets(view, seat, rng):
    pass

def dies(view, seat, rng):
    os._exit(1)
"""


@pytest.fixture
def folder(tmp_path, monkeypatch):
    (tmp_path / "outsiders.py").write_text(OUTSIDERS)
    (tmp_path / "needs_more.py").write_text("import no_such_package")
    monkeypatch.syspath_prepend(tmp_path)
    yield tmp_path
    sys.modules.pop("outsiders", None)


@pytest.fixture
def arena(folder, capsys):
    """In this process, for speed."""

    def run(arguments):
        try:
            status = main(["arena", "--jobs", "1", *arguments.split()])
        except SystemExit as stop:
            status = stop.code
        return subprocess.CompletedProcess(arguments, status, *capsys.readouterr())

    return run


def command(arguments, folder, **environment):
    """As a user runs it."""
    return subprocess.run(
        [Path(sys.executable).with_name("playnine"), "arena", *arguments.split()],
        env={**os.environ, "PYTHONPATH": str(folder), **environment},
        capture_output=True,
        text=True,
        check=False,
    )


def test_json_lists_the_players_in_argument_order(arena):
    result = json.loads(arena("outsiders:chatty pro rookie --games 3 --holes 2 --json").stdout)

    chatty, pro, rookie = result["players"]
    assert result["games"] == 3
    assert [chatty["name"], pro["name"], rookie["name"]] == ["outsiders:chatty", "pro", "rookie"]
    assert chatty["win_rate"] + pro["win_rate"] + rookie["win_rate"] == pytest.approx(1)
    assert pro["mean_hole_score"] < rookie["mean_hole_score"] < chatty["mean_hole_score"] < 96


def test_the_table_has_a_row_with_intervals_for_each_player(arena):
    result = arena("club rookie --games 4 --holes 1 --wilds --seed tee")

    heading, _, _, *rows = result.stdout.splitlines()
    assert heading == "4 games of 1 hole, wilds, seed tee"
    assert [row.split()[0] for row in rows] == ["club", "rookie"]
    assert all(re.search(r"% +[\d.]+% to [\d.]+% +[-\d.]+ +[-\d.]+ to [-\d.]+$", row) for row in rows)
    assert (result.returncode, result.stderr) == (0, "")


def test_the_seed_alone_decides_the_result(folder):
    match = "pro rookie outsiders:chatty --games 6 --holes 1 --wilds --json"

    alone = command(f"{match} --seed 7 --jobs 1", folder, PYTHONHASHSEED="1").stdout

    assert json.loads(alone)["games"] == 6
    assert command(f"{match} --seed 7 --jobs 3", folder, PYTHONHASHSEED="2").stdout == alone
    assert command(f"{match} --seed 8", folder).stdout != alone


def test_the_seating_rotates_and_a_player_makes_its_own_opening_flips(arena):
    arena("outsiders:first club club --games 3 --holes 1")

    seen = sys.modules["outsiders"].seen
    assert sorted(seat for view, seat in seen if view.flips_left(seat)) == [0, 0, 1, 1, 2, 2]


@pytest.mark.parametrize("rule", [*HOUSE_RULES, "ready_golf"])
def test_each_house_rule_is_an_option(arena, rule):
    result = arena(f"outsiders:first club --games 1 --holes 2 --{rule.replace('_', '-')}")

    assert result.returncode == 0
    assert {view.options for view, _ in sys.modules["outsiders"].seen} == {Options(holes=2, **{rule: True})}


def test_a_shared_win_counts_as_its_fraction():
    match = Match(("rookie", "rookie"), Options(holes=1), "ties")
    games = (play_game(match, number) for number in range(1000))

    tie = next(game for game in games if game[0].strokes_a_hole == game[1].strokes_a_hole)

    assert [score.win for score in tie] == [0.5, 0.5]
    assert [row.win_rate for row in standings(match, [tie, [Score(1, 0), Score(0, 9)]])] == [0.75, 0.25]


def test_the_interval_is_wilsons():
    assert wilson_interval(0.9, 100) == pytest.approx((0.8256, 0.9448), abs=1e-4)
    assert wilson_interval(1, 10) == pytest.approx((0.7225, 1), abs=1e-4)


@pytest.mark.parametrize(
    ("player", "what"),
    [
        ("raises", "outsiders:raises raised ZeroDivisionError"),
        ("cheats", "outsiders:cheats returned 'swap:9', which is an illegal move"),
        ("forgets", "outsiders:forgets returned None, which is an illegal move"),
    ],
)
def test_a_failing_player_is_reported_with_the_position(arena, player, what):
    result = arena(f"club outsiders:{player} --games 2 --seed 5 --json")

    assert (result.returncode, result.stdout) == (1, "")
    assert what in result.stderr
    assert "Game 1 with --seed 5, hole 1, seat 1 to move" in result.stderr
    assert re.search(rf"seat 1: outsiders:{player}\n(( +[-\d?]+){{4}}\n){{2}}discard: ", result.stderr)
    assert re.search(r"held: .*\nlegal moves: (swap|flip):0 ", result.stderr)


def test_a_report_from_a_worker_shows_the_players_own_line_and_none_of_ours(folder):
    result = command("club outsiders:raises --games 4 --jobs 2", folder)

    assert result.returncode == 1
    assert "return 1 / 0" in result.stderr
    assert re.findall(r'File ".*?(\w+\.py)"', result.stderr) == ["outsiders.py"]


def test_a_player_that_kills_its_process_is_reported(folder):
    result = command("club outsiders:dies --games 4 --jobs 2", folder)

    assert result.returncode == 1
    assert "a worker process died" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("pro", "seat 2 to 8 players, not 1"),
        ("club " * 9, "seat 2 to 8 players, not 9"),
        ("club " * 7 + "--three-rows", "seat 2 to 6 players, not 7"),
        ("pro champion", "'champion' is not a player: use rookie, club, pro or module:function"),
        ("pro nowhere:choose", "cannot import 'nowhere' for nowhere:choose: is it on PYTHONPATH?"),
        ("pro needs_more:choose", "No module named 'no_such_package'"),
        ("pro outsiders:absent", "'outsiders' has no function 'absent'"),
        ("pro outsiders:seen", "'outsiders' has no function 'seen'"),
        ("pro club --games 0", "--games: '0' is not a whole number of 1 or more"),
        ("pro club --games many", "--games: 'many' is not a whole number"),
        ("pro club --holes 19", "--holes: '19' is not a whole number from 1 to 18"),
        ("pro club --jobs -1", "--jobs: '-1' is not a whole number"),
    ],
)
def test_a_bad_argument_is_named(arena, arguments, message):
    result = arena(arguments)

    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_terminal_gets_a_progress_bar_that_is_wiped_at_the_end():
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    terminal = Terminal()

    assert list(with_progress("ab", 2, terminal)) == ["a", "b"]
    _, half, full, wipe, _ = terminal.getvalue().split("\r")
    assert half == f"[{'#' * 15}{'.' * 15}] 1/2 games"
    assert full == f"[{'#' * 30}] 2/2 games"
    assert wipe == " " * len(full)


def test_the_ten_line_player_in_the_docs_runs_as_they_say_and_beats_rookie(tmp_path):
    page = (ROOT / "docs/computer-players.md").read_text()
    (code,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    (arguments,) = re.findall(r"PYTHONPATH=\. playnine arena (mine:choose .*)", page)
    (tmp_path / "mine.py").write_text(code)

    result = command(f"{arguments} --games 20 --json", tmp_path)

    mine, rookie = json.loads(result.stdout)["players"]
    assert len(code.splitlines()) <= 10
    assert mine["mean_hole_score"] < rookie["mean_hole_score"]


def test_the_lookahead_yardstick_has_its_weights_and_beats_rookie():
    result = command("benchmarks.lookahead:choose rookie --games 2 --json", ROOT)

    assert json.loads(result.stdout)["players"][0]["win_rate"] == 1
