"""Makes .venv, keeps it up to date, and runs a module in it.

It keeps to the syntax of Python 3.8, so that an old Python can look for a newer one.
"""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"
# Run by the new Python, since an old one cannot read TOML.
LIST_DEPENDENCIES = (
    "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\\n')"
)


def run_module(module, arguments, extra=None):
    with suppress(KeyboardInterrupt):
        set_up(extra)
        command = [str(PYTHON), "-m", module, *arguments]
        if os.name == "nt":  # Its exec would hand the terminal back while the program still runs.
            sys.exit(subprocess.call(command))
        os.execv(PYTHON, command)
    sys.exit(130)


def set_up(extra=None):
    """Does nothing, and needs no network, unless the dependencies have changed or the checkout has moved."""
    if PYTHON.exists() and _stamp(extra).exists() and _stamp(extra).read_text() == _fingerprint(extra):
        return

    print("Setting up in .venv, which takes a minute the first time...", file=sys.stderr, flush=True)
    pip = make_venv()
    pins = [f"-c{name}" for name in _pins(extra)]
    install = [*pip, "install", "--quiet", "--disable-pip-version-check", *pins]
    steps = [["-e", f".[{extra}]"]] if extra else [_needed_to_play(), ["--no-deps", "-e", "."]]
    if any(subprocess.call([*install, *step], cwd=ROOT, stdout=sys.stderr) for step in steps):
        sys.exit("Could not install the dependencies, for the reason above. Set-up needs the internet.")
    if not extra:
        # The production server is welcome where it comes ready-built, but is not worth a compiler.
        _succeeds(*install, "--only-binary", ":all:", *_dependencies())
    # An extra brings all that the game needs.
    for installed in {extra, None}:
        _stamp(installed).write_text(_fingerprint(installed))


def _stamp(extra):
    return VENV / f"installed-{extra or 'game'}"


def _pins(extra):
    return ["requirements.txt", *(["requirements-dev.txt"] if extra == "dev" else [])]


def _fingerprint(extra):
    sources = [(ROOT / name).read_bytes() for name in ("pyproject.toml", *_pins(extra))]
    return hashlib.sha256(b"".join([bytes(ROOT), *sources])).hexdigest()


def _dependencies():
    return subprocess.check_output([PYTHON, "-c", LIST_DEPENDENCIES], cwd=ROOT, text=True).splitlines()


def _needed_to_play():
    """Without gunicorn and its gevent, and without extras, which only make a library faster."""
    return [re.sub(r"\[.*?\]", "", line) for line in _dependencies() if not line.startswith("gunicorn")]


def make_venv():
    """Return the pip command that installs into it."""
    if not _succeeds(PYTHON, "-c", IS_NEW_ENOUGH):
        subprocess.check_call([_new_enough_python(), "-m", "venv", "--clear", "--without-pip", VENV])
    if _succeeds(PYTHON, "-m", "pip", "--version") or _succeeds(PYTHON, "-m", "ensurepip"):
        return [PYTHON, "-m", "pip"]
    # Debian and Ubuntu ship ensurepip in a package of its own.
    outside_pip = [sys.executable, "-m", "pip", "--python", PYTHON]
    if _succeeds(*outside_pip, "--version"):
        return outside_pip
    sys.exit("This Python came without pip. On Debian or Ubuntu: sudo apt install python3-venv")


def _new_enough_python():
    for python in [sys.executable, *(shutil.which(f"python3.{minor}") for minor in range(20, 10, -1))]:
        if python and _succeeds(python, "-c", IS_NEW_ENOUGH):
            return python
    sys.exit(f"Play Nine needs Python 3.11 or newer, and this is {sys.version.split()[0]}. See python.org.")


def _succeeds(*command):
    try:
        return subprocess.call(command, cwd=ROOT, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) == 0
    except OSError:
        return False
