"""What ./scripts/play asks pip for."""

import sys
from pathlib import Path

import pytest

from scripts import bootstrap

# Stands in for pip on a machine that has no compiler, and for which gevent and hiredis have no wheel.
PIP = """
import sys
arguments = " ".join(sys.argv[2:])
print(arguments, file=open(sys.argv[1], "a"))
whole_project = "-e" in sys.argv and "--no-deps" not in sys.argv
sys.exit(whole_project or "gevent" in arguments or "hiredis" in arguments)
"""


@pytest.fixture
def asked(tmp_path, monkeypatch):
    monkeypatch.setattr(bootstrap, "VENV", tmp_path)
    monkeypatch.setattr(bootstrap, "PYTHON", Path(sys.executable))
    monkeypatch.setattr(bootstrap, "make_venv", lambda: [sys.executable, "-c", PIP, tmp_path / "asked"])
    return lambda: (tmp_path / "asked").read_text().splitlines()


def test_playing_never_waits_for_the_production_server_to_compile(asked):
    bootstrap.set_up()
    libraries, project, server = asked()
    assert all(name in libraries for name in ("flask", "waitress", "redis"))
    assert "--no-deps" in project
    assert "gunicorn" in server and "--only-binary :all:" in server
    bootstrap.set_up()
    assert len(asked()) == 3


def test_the_tests_need_everything(asked):
    with pytest.raises(SystemExit, match="Could not install"):
        bootstrap.set_up("dev")


def test_playing_after_the_tests_needs_no_network(asked, monkeypatch):
    monkeypatch.setattr(bootstrap, "make_venv", lambda: [sys.executable, "-c", ""])
    bootstrap.set_up("dev")
    monkeypatch.setattr(bootstrap, "make_venv", lambda: pytest.fail("it was set up again"))
    bootstrap.set_up()
