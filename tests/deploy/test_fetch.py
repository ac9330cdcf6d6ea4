"""scripts/test fetches what the tests lack. The package tools here are fakes, and the only ones on PATH."""

import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from harness import fetch, programs

SOURCES = {"DEBIAN": fetch.DEBIAN, "CONDA": fetch.CONDA}
# Each notes how it was called. A package is a script. The tool named by $FAILS fails at its end.
TOOL = """#!{python}
import os, sys
from pathlib import Path

tool, arguments = Path(sys.argv[0]).name, sys.argv[1:]
with open(os.environ["ASKED"], "a") as asked:
    print(tool, *arguments, file=asked)

def put(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f'#!/bin/sh\\necho {{tool}} "$@"\\n')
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
sys.exit(tool == os.environ.get("FAILS"))
"""


class Machine:
    def __init__(self, folder, monkeypatch):
        self.folder, self.monkeypatch = folder, monkeypatch

    def has(self, *tools):
        for tool in tools:
            (self.folder / "bin" / tool).write_text(TOOL.format(python=sys.executable))
            (self.folder / "bin" / tool).chmod(0o755)

    def needs(self, *names):
        for source, packages in SOURCES.items():
            wanted = {name: packages[name] for name in names if name in packages}
            self.monkeypatch.setattr(fetch, source, wanted)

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
    for name in "MAMBA_EXE", "CONDA_EXE", "FONTCONFIG_FILE":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(programs, "OFF_THE_PATH", [])
    monkeypatch.setattr(fetch, "FONT_FOLDERS", [])
    machine = Machine(tmp_path, monkeypatch)
    machine.needs("lynx")
    return machine


def fetch_missing():
    return fetch.fetch_missing(sys.executable)


def output_of(name):
    return subprocess.check_output([programs.find_program(name), "two words"], text=True).strip()


def test_a_program_is_unpacked_from_the_systems_own_package_and_only_once(machine):
    machine.has("apt-get", "dpkg", "micromamba")
    assert fetch_missing() == []
    assert output_of("lynx") == "dpkg two words"
    assert [line.split()[0] for line in machine.asked()] == ["apt-get", "apt-get", "dpkg"]
    assert (fetch_missing(), machine.asked()) == ([], [])


def test_what_is_installed_is_not_fetched(machine):
    machine.has("apt-get", "dpkg", "lynx")
    assert (fetch_missing(), machine.asked()) == ([], [])


@pytest.mark.parametrize("tools", [[], ["apt-get", "dpkg"]])
def test_conda_forge_brings_what_apt_cannot(machine, monkeypatch, tools):
    machine.has("micromamba", *tools)
    monkeypatch.setenv("FAILS", "apt-get")
    assert fetch_missing() == []
    assert output_of("lynx") == "micromamba two words"


def test_half_a_package_is_not_kept_and_is_named(machine, monkeypatch):
    machine.has("apt-get", "dpkg")
    monkeypatch.setenv("FAILS", "dpkg")
    assert fetch_missing() == ["lynx"]


def test_browsers_are_told_of_a_fetched_font(machine, monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    machine.has("apt-get", "dpkg")
    machine.needs("cjk-fonts")
    assert fetch_missing() == []
    settings = Path(programs.fetched_environment()["FONTCONFIG_FILE"])
    folders = [Path(each.text) for each in ElementTree.parse(settings).iter("dir")]
    assert any((folder / "NotoSansCJK.ttc").exists() for folder in folders)
