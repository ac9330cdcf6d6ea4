"""Fetches the programs and fonts that the tests lack, without root, and names the command for the rest.

Like programs.py, it keeps to the standard library of Python 3.8.
"""

import os
import shlex
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress
from html import escape
from pathlib import Path
from typing import NamedTuple

from harness.programs import cache, fetched_environment, find_program


class Need(NamedTuple):
    """Its packages on each system. A font also has a pattern for its file."""

    apt: str = ""
    dnf: str = ""
    brew: str = ""
    conda: str = ""
    font: str = ""


NEEDS = {
    "redis-server": Need("redis-server", "redis", "redis", "redis-server"),
    "nginx": Need("nginx-light", "nginx", "nginx", "nginx"),
    "lynx": Need("lynx", "lynx", "lynx", "lynx"),
    # conda-forge's zbar is only the library.
    "zbarimg": Need("zbar-tools", "zbar", "zbar"),
    "git": Need("git", "git", "git", "git"),
    "cc": Need("gcc libc6-dev", "gcc", conda="gcc"),
    "phantomjs": Need(conda="phantomjs=2.1.1"),
    "noto-fonts": Need("fonts-noto-core", "google-noto-sans-arabic-fonts", font="NotoSansArabic*"),
    "cjk-fonts": Need("fonts-noto-cjk", "google-noto-sans-cjk-fonts", font="NotoSansCJK*"),
    "emoji-font": Need("fonts-noto-color-emoji", "google-noto-color-emoji-fonts", font="Noto*C[oO][lL]*"),
    # After the fonts, since it cannot draw a page without any. Playwright's driver needs libatomic.
    "chromium": Need("chromium libatomic1", "chromium libatomic", "google-chrome"),
}
FONT_FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
OS_RELEASE = Path("/etc/os-release")
# Seconds for all that one source fetches.
PATIENCE = 600

# The system's hooks are for the system's lists, and need root.
APT_SETTINGS = """
Dir::State::Lists "{folder}/lists";
Dir::Cache "{folder}";
Dir::Cache::Archives "{folder}/archives";
Debug::NoLocking "true";
Acquire::Languages "none";
Acquire::Retries "1";
Acquire::http::Timeout "15";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"""
PLAYWRIGHT = "from playwright.sync_api import sync_playwright\nwith sync_playwright() as playwright: "
LINK_CHROMIUM = f"import os, sys\n{PLAYWRIGHT}os.symlink(playwright.chromium.executable_path, sys.argv[1])"
DRAW_A_PAGE = (
    f"import sys\n{PLAYWRIGHT}page = playwright.chromium.launch(executable_path=sys.argv[1]).new_page(); "
    "page.set_content('Fore'); page.screenshot()"
)


class FetchError(Exception):
    pass


def system():
    """Which of "windows", "macos", "ubuntu", "debian" and "fedora" this is or derives from, if any."""
    if sys.platform != "linux":
        return {"win32": "windows", "darwin": "macos"}.get(sys.platform)
    names = []
    with suppress(OSError):
        for line in OS_RELEASE.read_text(encoding="utf-8").splitlines():
            key, _, value = line.partition("=")
            if key in ("ID", "ID_LIKE"):
                names += value.strip("\"'").split()
    return next((name for name in ("ubuntu", "debian", "fedora") if name in names), None)


def has_font(name, folders):
    return any(any(Path(folder).expanduser().rglob(NEEDS[name].font)) for folder in folders)


def is_missing(name):
    if not NEEDS[name].font:
        return not find_program(name)
    # macOS and Windows come with fonts for every language.
    return system() not in ("macos", "windows") and not has_font(name, [*FONT_FOLDERS, cache() / name])


def missing():
    return [name for name in NEEDS if is_missing(name)]


def say(text, end="\n"):
    print(text, end=end, file=sys.stderr, flush=True)


class Source:
    """`download` fills a folder, and returns the command and the environment that start the program in it."""

    def __init__(self, python, patience):
        self.python, self.give_up_at = python, time.monotonic() + patience

    def run(self, *command, limit=float("inf"), failure="the download failed", **env):
        command = [str(part) for part in command]
        limit = min(limit, self.give_up_at - time.monotonic())
        if limit <= 0:
            raise FetchError("out of time")
        with (cache() / "fetch.log").open("a", encoding="utf-8") as log:
            print("$", shlex.join(command), file=log, flush=True)
            streams = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
            process = subprocess.Popen(command, env={**os.environ, **env}, start_new_session=True, **streams)
        try:
            if process.wait(limit):
                raise FetchError(failure)
        except subprocess.TimeoutExpired:
            raise FetchError("out of time") from None
        finally:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
                process.wait()

    def fetch(self, name):
        folder = cache() / name
        shutil.rmtree(folder, ignore_errors=True)
        try:
            command, env = self.download(name, folder)
            if command:
                self.add_launcher(name, command, env)
            elif not has_font(name, [folder]):
                raise FetchError("no such font in the package")
        except BaseException:
            shutil.rmtree(folder, ignore_errors=True)
            raise

    def add_launcher(self, name, command, env):
        """It goes where the tests look only once it has run."""
        lines = ["#!/bin/sh", *(f"export {key}={shlex.quote(str(value))}" for key, value in env.items())]
        launcher = cache() / name / "launcher"
        launcher.write_text("\n".join([*lines, f'exec {shlex.quote(str(command))} "$@"\n']), encoding="utf-8")
        launcher.chmod(0o755)
        if name == "chromium":
            trial = [self.python, "-c", DRAW_A_PAGE, launcher]
        else:
            trial = [launcher, "-v" if name == "nginx" else "--version"]
        # PhantomJS cannot read the settings of a newer OpenSSL.
        as_in_tests = {**fetched_environment(), "OPENSSL_CONF": os.devnull}
        self.run(*trial, limit=90, failure="it does not run here", **as_in_tests)
        launcher.replace(cache() / "bin" / name)


class Apt(Source):
    """Unpacks the system's own packages, with whichever of their dependencies are not installed."""

    label = "apt"
    has_lists = False

    @staticmethod
    def offers(name):
        # An unpacked gcc looks for its parts in /usr, and Ubuntu's chromium only installs a snap.
        if name == "cc" or (name, system()) == ("chromium", "ubuntu"):
            return False
        return NEEDS[name].apt and system() in ("debian", "ubuntu") and shutil.which("apt-get")

    def download(self, name, folder):
        state = cache() / "apt"
        shutil.rmtree(state / "archives", ignore_errors=True)
        for part in "lists", "archives":
            (state / part / "partial").mkdir(parents=True, exist_ok=True)
        (state / "apt.conf").write_text(APT_SETTINGS.format(folder=state), encoding="utf-8")
        apt = ["apt-get", "--quiet", "--yes", "--config-file", state / "apt.conf"]
        if not self.has_lists:
            self.has_lists = True
            # One list that cannot be had is no reason to do without the others.
            with suppress(FetchError):
                self.run(*apt, "update", limit=120)
        options = ["--download-only", "--reinstall", "--no-install-recommends"]
        self.run(*apt, "install", *options, *NEEDS[name].apt.split())
        for package in (state / "archives").glob("*.deb"):
            self.run("dpkg", "-x", package, folder)
            package.unlink()
        for library in folder.glob("usr/lib/*/libatomic.so.1"):
            (folder / "for-playwright").mkdir(exist_ok=True)
            shutil.copy(library, folder / "for-playwright")
        if NEEDS[name].font or name == "chromium":
            write_font_settings()
        return (None, {}) if NEEDS[name].font else self.start(name, folder)

    @staticmethod
    def start(name, folder):
        # Chromium's script in /usr/bin would start the one in /usr/lib.
        place = {"chromium": "usr/lib/chromium", "nginx": "usr/sbin"}.get(name, "usr/bin")
        patterns = ["lib/*-linux-*", "usr/lib/*-linux-*", "usr/lib/*-linux-*/pulseaudio"]
        libraries = [str(path) for pattern in patterns for path in folder.glob(pattern)]
        env = {"LD_LIBRARY_PATH": os.pathsep.join(libraries)} if libraries else {}
        if name == "chromium":
            env["FONTCONFIG_FILE"] = cache() / "fonts.conf"
        elif name == "git":
            env["GIT_EXEC_PATH"] = folder / "usr/lib/git-core"
        elif name == "lynx":
            env.update(LYNX_CFG=os.devnull, LYNX_LSS=folder / "etc/lynx/lynx.lss")
        elif name == "zbarimg":
            for coders in folder.glob("usr/lib/*/ImageMagick-*/modules-*/coders"):
                env["MAGICK_CODER_MODULE_PATH"] = coders
        return folder / place / name, env


class Conda(Source):
    label = "conda-forge"

    @staticmethod
    def tool():
        # Often it is only a shell function, which says in a variable where the program is.
        names = ["micromamba", os.environ.get("MAMBA_EXE"), "mamba", "conda", os.environ.get("CONDA_EXE")]
        return next(filter(None, (shutil.which(name) for name in names if name)), None)

    @classmethod
    def offers(cls, name):
        return NEEDS[name].conda and cls.tool()

    def download(self, name, folder):
        options = ["--yes", "--quiet", "--prefix", folder, "--override-channels", "--channel", "conda-forge"]
        # On a Mac it is built only for Intel, which Rosetta runs.
        env = {"CONDA_SUBDIR": "osx-64"} if (name, system()) == ("phantomjs", "macos") else {}
        self.run(self.tool(), "create", *options, NEEDS[name].conda, **env)
        return folder / "bin" / name, {}


class Playwright(Source):
    label = "Playwright"

    @staticmethod
    def offers(name):
        return name == "chromium"

    def download(self, name, folder):
        env = {"PLAYWRIGHT_BROWSERS_PATH": str(folder)}
        self.run(self.python, "-m", "playwright", "install", "--no-shell", "chromium", **env)
        self.run(self.python, "-c", LINK_CHROMIUM, folder / "program", **env)
        return (folder / "program").resolve(), {}


SOURCES = [Apt, Conda, Playwright]


def write_font_settings():
    """The system's fonts and settings if it has any, and the fetched ones."""
    here = escape(str(cache()))
    folders = [name for name, need in NEEDS.items() if need.font or name == "chromium"]
    # Without these a machine that has no fontconfig has no font for "sans-serif".
    defaults = ["45-latin", "49-sansserif", "60-latin", "65-nonlatin"]
    includes = [f"{here}/chromium/usr/share/fontconfig/conf.avail/{name}.conf" for name in defaults]
    lines = [
        *(f'<include ignore_missing="yes">{path}</include>' for path in ["/etc/fonts/fonts.conf", *includes]),
        *(f"<dir>{here}/{name}/usr/share/fonts</dir>" for name in folders),
        f"<cachedir>{here}/fontconfig</cachedir>",
    ]
    (cache() / "fonts.conf").write_text("\n".join(["<fontconfig>", *lines, "</fontconfig>\n"]), "utf-8")


def fetch_missing(python, *, again=False):
    """Return what is still missing. Unless asked `again`, no source is asked for what it once failed at."""
    names = missing()
    is_off = os.environ.get("PLAYNINE_FETCH", "").lower() in ("off", "0", "no", "false")
    if not names or system() == "windows" or (is_off and not again):
        return names
    import fcntl

    try:
        for folder in "bin", "failed":
            (cache() / folder).mkdir(parents=True, exist_ok=True)
        with (cache() / "lock").open("w") as lock:
            try:
                fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                say("Waiting for another run to finish fetching...")
                fcntl.flock(lock, fcntl.LOCK_EX)
            for source in SOURCES:
                _fetch_from(source(python, PATIENCE * (6 if again else 1)), again)
    except OSError as error:
        say(f"Cannot fetch what the tests need: {error}")
    return missing()


def _fetch_from(source, again):
    failed = {name: cache() / "failed" / f"{name}-{source.label}" for name in missing()}
    names = [name for name in failed if source.offers(name) and (again or not failed[name].exists())]
    if names:
        say(f"Fetching from {source.label} into {cache()} (PLAYNINE_FETCH=off does without):")
    for name in names:
        say(f"  {name}...", end=" ")
        try:
            source.fetch(name)
        except (FetchError, OSError) as error:
            failed[name].touch()
            say(error)
        else:
            failed[name].unlink(missing_ok=True)
            say("done")
    if any(failed[name].exists() for name in names):
        say(f"{cache() / 'fetch.log'} says why. Only ./scripts/fetch tries again.")


def debian_packages():
    return " ".join(need.apt for need in NEEDS.values()).split()


def advice(names):
    """One line, which ends in the command that brings them. None if there are none."""
    if not names:
        return None
    here, start = system(), f"Some tests still lack {', '.join(names)}."
    if here == "windows":
        return f"{start} They need Linux, which this installs: wsl --install"
    manager, install = {
        "debian": ("apt", "sudo apt-get update && sudo apt-get install"),
        "ubuntu": ("apt", "sudo apt-get update && sudo apt-get install"),
        "fedora": ("dnf", "sudo dnf install"),
        "macos": ("brew", "brew install"),
    }.get(here, ("", ""))
    packages = {name: getattr(NEEDS[name], manager, "") for name in names}
    commands, by_hand = [], []
    if here == "ubuntu" and "chromium" in names:
        packages["chromium"] = ""
        commands.append(".venv/bin/playwright install-deps chromium")
    rest = [name for name in names if not packages[name]]
    if any(NEEDS[name].conda for name in rest) and not Conda.tool():
        if manager in ("dnf", "brew"):
            packages["micromamba"] = "micromamba"
        else:
            by_hand.append("micromamba")
    if not manager:
        by_hand += [name for name in rest if not NEEDS[name].conda]
    if any(packages.values()):
        commands.insert(0, " ".join([install, *filter(None, packages.values())]))
    if rest:
        commands.append("./scripts/fetch")
    lead = f"Install {', '.join(by_hand)}, then run" if by_hand else "Run"
    return f"{start} {lead}: {' && '.join(commands)}"
