"""Installed outside the checkout, the game serves itself from what its package carries."""

import shutil
import site
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from urllib.parse import urljoin

import pytest

from harness.programs import require_program
from harness.refereed.party import Party
from harness.refereed.wire import Request
from harness.servers import ROOT, AppServer

PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
# The build backend and the dependencies are those installed here, so that the test needs no network.
OFFLINE = ["--no-deps", "--no-build-isolation", "--no-index"]


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the package's sources as they are now, committed or not."""
    copy = tmp_path_factory.mktemp("repository")
    for name in "playnine", "templates", "static":
        shutil.copytree(ROOT / name, copy / name)
    for name in "pyproject.toml", "README.md", "LICENSE", ".gitignore":
        shutil.copy(ROOT / name, copy)
    git = [require_program("git"), "-c", "user.name=Test", "-c", "user.email=test@golf.example"]
    for command in ["init"], ["add", "."], ["commit", "--no-verify", "--no-gpg-sign", "-m", "Copy"]:
        subprocess.run([*git, *command], cwd=copy, check=True, capture_output=True)
    return copy


def wheel(repository, directory):
    subprocess.run([*PIP, "wheel", *OFFLINE, "--wheel-dir", directory, repository], check=True)
    return next(directory.glob("playnine-*.whl"))


def git_url(repository, directory):
    return f"git+{repository.as_uri()}"


def new_environment(directory):
    """It can import this environment's libraries, but not its editable install of the checkout."""
    venv.create(directory, symlinks=True)
    libraries = Path(sysconfig.get_path("purelib", "venv", {"base": str(directory)}))
    (libraries / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    return directory / "bin" / "python"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_the_installed_command_serves_a_game(tmp_path, repository, wire, source):
    python = new_environment(tmp_path / "venv")
    install = [python, *PIP[1:], "install", "--ignore-installed", *OFFLINE, source(repository, tmp_path)]
    subprocess.run(install, check=True, cwd=tmp_path)
    where = subprocess.check_output([python, "-c", "import playnine; print(playnine.__file__)"], cwd=tmp_path)
    assert Path(where.decode().strip()).is_relative_to(tmp_path)

    server = AppServer(tmp_path / "data", kind="playnine")
    server.command, server.cwd = [python.with_name("playnine"), "--host", "127.0.0.1"], tmp_path
    with server:
        party = Party(wire, server.url).finish()
        assets = party.lobby.xpath("//script/@src | //link[@rel='stylesheet']/@href")
        assert {wire(Request("GET", urljoin(server.url, asset), {})).status for asset in assets} == {200}
    assert f"{server.url}/" in server.log()
