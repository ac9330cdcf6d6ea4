"""Programs that some tests need and that pip cannot install.

scripts/test imports this before there is a .venv, so it keeps to the standard library of Python 3.8.
"""

import os
import shutil
from pathlib import Path

# Other names that the same program goes by.
ALIASES = {
    "chromium": [
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ]
}
# Debian keeps nginx in /usr/sbin, which is not on an ordinary user's PATH.
OFF_THE_PATH = ["/usr/sbin"]


def cache():
    """Where fetch.py puts things: a folder for each, and their launchers in bin."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "playnine"


def find_program(name):
    path = os.pathsep.join([os.environ.get("PATH", ""), *OFF_THE_PATH, str(cache() / "bin")])
    found = (shutil.which(candidate, path=path) for candidate in [name, *ALIASES.get(name, [])])
    return next(filter(None, found), None)


def require_program(name):
    """The program's path. Without it the test is skipped, which conftest.py makes a failure in CI."""
    import pytest

    return find_program(name) or pytest.skip(f"needs {name}, which is not installed")


def fetched_environment():
    """For the programs that tests start: pip looks for git, the trainer for cc, and browsers for fonts."""
    env = {"PATH": os.pathsep.join([os.environ.get("PATH", os.defpath), str(cache() / "bin")])}
    if (fonts := cache() / "fonts.conf").exists():
        env["FONTCONFIG_FILE"] = os.environ.get("FONTCONFIG_FILE", str(fonts))
    if (libraries := cache() / "chromium" / "for-playwright").exists():
        folders = [os.environ.get("LD_LIBRARY_PATH"), str(libraries)]
        env["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, folders))
    return env
