"""Programs that some tests need and that pip cannot install.

scripts/test imports this before there is a .venv, so it keeps to the standard library of Python 3.8.
"""

import os
import shutil
from pathlib import Path

# The names that a program goes by, best first. The headless shell takes a third of the whole browser's CPU.
NAMES = {
    "chromium": [
        "chromium-headless-shell",
        "chrome-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
        "google-chrome-stable",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    ]
}
CHROMIUM_OPTIONS = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"),
    # With no graphics card, it would emulate one.
    "--disable-gpu",
    # Or the headless shell rounds each letter's width, as the whole browser does not.
    "--font-render-hinting=none",
]
# Debian keeps nginx in /usr/sbin, which is not on an ordinary user's PATH.
OFF_THE_PATH = ["/usr/sbin"]
# Where in the cache fetched programs have their parts. Chromium's script in usr/bin would look in /usr/lib.
SEARCH_PATHS = {
    "PATH": ["*/usr/lib/chromium", "*/usr/bin", "*/usr/sbin", "*/bin", "chromium/*/chrome-headless-shell-*"],
    "LD_LIBRARY_PATH": ["*/lib/*-linux-*", "*/usr/lib/*-linux-*", "*/usr/lib/*-linux-*/pulseaudio"],
    "GIT_EXEC_PATH": ["git/usr/lib/git-core"],
    "MAGICK_CODER_MODULE_PATH": ["zbarimg/usr/lib/*/ImageMagick-*/modules-*/coders"],
}
SETTINGS_FILES = {"FONTCONFIG_FILE": "fonts.conf", "LYNX_LSS": "lynx/etc/lynx/lynx.lss"}


def cache():
    """Where fetch.py puts things, each in a folder of its own."""
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache").absolute() / "playnine"


def fetched_environment():
    """What to add to the environment for fetched programs to run. The system's own come first."""
    env = {name: str(cache() / file) for name, file in SETTINGS_FILES.items() if (cache() / file).exists()}
    for name, patterns in SEARCH_PATHS.items():
        if fetched := [str(path) for pattern in patterns for path in sorted(cache().glob(pattern))]:
            env[name] = os.pathsep.join(filter(None, [os.environ.get(name), *fetched]))
    return env


def find_program(name):
    path = os.pathsep.join([{**os.environ, **fetched_environment()}.get("PATH", os.defpath), *OFF_THE_PATH])
    return next(filter(None, (shutil.which(each, path=path) for each in NAMES.get(name, [name]))), None)


def require_program(name):
    """The program's path. Without it the test is skipped, which conftest.py makes a failure in CI."""
    import pytest

    return find_program(name) or pytest.skip(f"needs {name}, which is not installed")
