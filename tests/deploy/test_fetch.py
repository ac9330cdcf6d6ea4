"""scripts/test fetches what the tests lack. The package tools here are fakes, and the only ones on PATH."""

import os
import shutil
import subprocess
import sys

import pytest

from harness import fetch, programs
from harness.servers import PATIENCE, ROOT

NEEDS = fetch.NEEDS
# Each notes how it was called. A package is a script, whose exit status is $STATUS.
TOOL = """#!{python}
import os, signal, sys
from pathlib import Path

tool, arguments = Path(sys.argv[0]).name, sys.argv[1:]
with open(os.environ["ASKED"], "a") as asked:
    print(tool, *arguments, file=asked)
if os.environ.get("NETWORK") == "silent":
    signal.pause()
if os.environ.get("NETWORK") == "down":
    sys.exit(100)

def put(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\\necho {{tool}} "$@"\\nexit {{os.environ.get("STATUS_" + tool, 0)}}\\n')
    path.chmod(0o755)

def after(option):
    return Path(arguments[arguments.index(option) + 1])

if tool == "micromamba":
    put(after("--prefix") / "bin" / after("--prefix").name)
elif tool == "dpkg":
    folder = Path(arguments[-1])
    put(folder / ("usr/share/fonts/NotoSansCJK.ttc" if "font" in folder.name else f"usr/bin/{{folder.name}}"))
elif "install" in arguments:
    put(after("--config-file").parent / "archives" / "package.deb")
"""


class Machine:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch

    def has(self, *tools):
        for tool in tools:
            (self.folder / "bin" / tool).write_text(TOOL.format(python=sys.executable))
            (self.folder / "bin" / tool).chmod(0o755)

    def needs(self, *names):
        self.monkeypatch.setattr(fetch, "NEEDS", {name: NEEDS[name] for name in names})

    def runs(self, system):
        self.monkeypatch.setattr(fetch, "system", lambda: system)

    def asked(self):
        """Since the last time."""
        lines = (self.folder / "asked").read_text().splitlines()
        (self.folder / "asked").write_text("")
        return lines


@pytest.fixture
def machine(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    (tmp_path / "asked").touch()
    for name, value in {"PATH": "bin", "ASKED": "asked", "XDG_CACHE_HOME": "Jo's cache"}.items():
        monkeypatch.setenv(name, str(tmp_path / value))
    for name in "PLAYNINE_FETCH", "MAMBA_EXE", "CONDA_EXE", "FONTCONFIG_FILE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(programs, "OFF_THE_PATH", [])
    monkeypatch.setattr(fetch, "FONT_FOLDERS", [])
    machine = Machine(tmp_path, monkeypatch)
    machine.runs("debian")
    machine.needs("lynx")
    return machine


def fetch_missing(**options):
    return fetch.fetch_missing(sys.executable, **options)


def output_of(name):
    return subprocess.check_output([programs.find_program(name), "two words"], text=True).strip()


def test_each_comes_from_the_first_source_that_has_it_and_only_once(machine):
    machine.has("apt-get", "dpkg", "micromamba")
    machine.needs("lynx", "phantomjs", "cjk-fonts")
    assert fetch_missing() == []
    assert (output_of("lynx"), output_of("phantomjs")) == ("dpkg two words", "micromamba two words")
    assert programs.fetched_environment()["FONTCONFIG_FILE"] == str(programs.cache() / "fonts.conf")
    assert machine.asked()[-1].endswith("--override-channels --channel conda-forge phantomjs=2.1.1")
    assert (fetch_missing(), machine.asked()) == ([], [])


def test_with_nothing_missing_nothing_is_run_written_or_said(machine, capsys):
    machine.has("apt-get", "dpkg", "lynx")
    assert fetch.advice(fetch_missing()) is None
    assert (machine.asked(), programs.cache().exists(), capsys.readouterr()) == ([], False, ("", ""))


def test_a_program_that_does_not_run_is_thrown_away_for_the_next_sources(machine, monkeypatch):
    monkeypatch.setenv("STATUS_dpkg", "127")
    machine.has("apt-get", "dpkg")
    assert fetch_missing() == ["lynx"]
    assert not (programs.cache() / "lynx").exists()
    machine.has("micromamba")
    assert fetch_missing() == []
    assert output_of("lynx") == "micromamba two words"


def test_a_failure_is_tried_again_only_when_asked(machine, monkeypatch):
    machine.has("apt-get", "dpkg", "micromamba")
    monkeypatch.setenv("NETWORK", "down")
    assert fetch_missing() == ["lynx"]
    assert {line.split()[0] for line in machine.asked()} == {"apt-get", "micromamba"}
    monkeypatch.delenv("NETWORK")
    assert (fetch_missing(), machine.asked()) == (["lynx"], [])
    assert fetch_missing(again=True) == []


def test_a_tool_that_never_answers_is_given_up_on(machine, monkeypatch, capsys):
    machine.has("micromamba")
    monkeypatch.setenv("NETWORK", "silent")
    monkeypatch.setattr(fetch, "PATIENCE", 0.2)
    assert fetch_missing() == ["lynx"]
    assert "out of time" in capsys.readouterr().err


def test_fetching_can_be_turned_off(machine, monkeypatch):
    machine.has("micromamba")
    monkeypatch.setenv("PLAYNINE_FETCH", "off")
    assert (fetch_missing(), machine.asked()) == (["lynx"], [])


def test_a_cache_that_cannot_be_written_stops_nothing(machine, capsys):
    machine.has("micromamba")
    programs.cache().parent.touch()
    assert fetch_missing() == ["lynx"]
    assert "Cannot fetch" in capsys.readouterr().err


APT = "sudo apt-get update && sudo apt-get install"


@pytest.mark.parametrize(
    ("system", "names", "ending"),
    [
        ("debian", ["cc", "zbarimg"], f"Run: {APT} gcc libc6-dev zbar-tools"),
        ("debian", ["phantomjs"], "Install micromamba, then run: ./scripts/fetch"),
        ("ubuntu", ["chromium"], "Run: .venv/bin/playwright install-deps chromium && ./scripts/fetch"),
        ("fedora", ["zbarimg", "phantomjs"], "Run: sudo dnf install zbar micromamba && ./scripts/fetch"),
        ("macos", ["redis-server", "chromium"], "Run: brew install redis google-chrome"),
        ("windows", ["nginx"], "They need Linux, which this installs: wsl --install"),
        (None, ["lynx", "cjk-fonts"], "Install micromamba, cjk-fonts, then run: ./scripts/fetch"),
    ],
)
def test_the_advice_suits_the_system(machine, system, names, ending):
    machine.runs(system)
    machine.needs(*names)
    assert fetch.advice(names) == f"Some tests still lack {', '.join(names)}. {ending}"


@pytest.mark.parametrize(
    ("release", "system"),
    [
        ("ID=debian", "debian"),
        ('ID=linuxmint\nID_LIKE="ubuntu debian"', "ubuntu"),
        ('ID="rocky"\nID_LIKE="rhel centos fedora"', "fedora"),
        ("ID=arch", None),
    ],
)
def test_a_linux_is_known_by_its_family(tmp_path, monkeypatch, release, system):
    (tmp_path / "os-release").write_text(release)
    monkeypatch.setattr(fetch, "OS_RELEASE", tmp_path / "os-release")
    monkeypatch.setattr(sys, "platform", "linux")
    assert fetch.system() == system


@pytest.mark.parametrize(("ending", "status"), [("exit 0", 0), ("exit 5", 5), ("kill -9 $$", 137)])
def test_the_script_keeps_pytests_arguments_and_status_and_ends_with_the_advice(machine, ending, status):
    checkout = machine.folder / "checkout"
    for name in "scripts", "harness":
        shutil.copytree(ROOT / name, checkout / name)
    with (checkout / "scripts/bootstrap.py").open("a") as bootstrap:
        bootstrap.write("\ndef set_up(extra): pass\n")
    python = checkout / ".venv/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text(f'#!/bin/sh\nprintf "%s|" "$@"\necho\n{ending}\n')
    python.chmod(0o755)

    result = subprocess.run(
        [sys.executable, checkout / "scripts/test", "-k", "a or b"],
        env=os.environ | {"PLAYNINE_FETCH": "off"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=PATIENCE,
    )
    arguments, last_line = result.stdout.splitlines()
    assert arguments.endswith("|-k|a or b|")
    assert last_line.startswith("Some tests still lack ")
    assert result.returncode == status
