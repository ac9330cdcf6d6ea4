import io
from typing import NamedTuple

import pytest

from playnine.cli import main
from playnine.common.platforms import PLATFORMS
from playnine.config import VARIABLES
from tests.support.scenes import NOW


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def playnine(monkeypatch, capsys):
    """Runs a command on the store of a folder, or of a Redis, at the scenes' time."""
    for variable in (*VARIABLES, *PLATFORMS):
        monkeypatch.delenv(variable, raising=False)
    monkeypatch.setattr("time.time", lambda: NOW)
    monkeypatch.setattr("playnine.store.sqlite.SqliteStore.__init__.__defaults__", (lambda: NOW,))

    def run(folder, *arguments, redis="", typing=""):
        monkeypatch.setenv("PLAYNINE_DATA_DIR", str(folder))
        monkeypatch.setenv("REDIS_URL", redis)
        monkeypatch.setattr("sys.stdin", io.StringIO(typing))
        capsys.readouterr()
        return Ran(main([str(each) for each in arguments]), *capsys.readouterr())

    return run
