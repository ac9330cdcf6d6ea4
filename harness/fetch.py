"""Has the package tools bring the programs and fonts that the tests lack, without root.

Like programs.py, it keeps to the standard library of Python 3.8.
"""

import os
import shutil
import subprocess
import sys
from html import escape
from pathlib import Path

from harness.programs import cache, find_program

DEBIAN = {
    "redis-server": "redis-server",
    "nginx": "nginx-light",
    "lynx": "lynx",
    "zbarimg": "zbar-tools",
    "git": "git",
    "cc": "gcc libc6-dev",
    # Playwright's driver needs libatomic.
    "chromium": "chromium-headless-shell libatomic1",
    "noto-fonts": "fonts-noto-core",
    "cjk-fonts": "fonts-noto-cjk",
    "emoji-font": "fonts-noto-color-emoji",
}
CONDA = {name: name for name in ("redis-server", "nginx", "lynx", "git")}
CONDA.update(cc="gcc", phantomjs="phantomjs=2.1.1")
FONTS = {"noto-fonts": "NotoSansArabic*", "cjk-fonts": "NotoSansCJK*", "emoji-font": "Noto*C[oO][lL]*"}
FONT_FOLDERS = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]

# The system's lists and hooks need root.
APT_SETTINGS = """
Dir::State::Lists "{folder}/lists";
Dir::Cache "{folder}";
Dir::Cache::Archives "{folder}/archives";
Debug::NoLocking "true";
#clear APT::Update::Pre-Invoke;
#clear APT::Update::Post-Invoke;
#clear APT::Update::Post-Invoke-Success;
"""


def is_missing(name):
    if name not in FONTS:
        return not find_program(name)
    # macOS and Windows come with fonts for every language.
    folders = [Path(folder).expanduser() for folder in [*FONT_FOLDERS, cache() / name]]
    return sys.platform == "linux" and not any(any(folder.rglob(FONTS[name])) for folder in folders)


def fetch_missing(python):
    """Return the names of what no tool could bring."""
    names = sorted({*DEBIAN, *CONDA})
    for name in names:
        for source in from_apt, from_conda, from_playwright:
            if is_missing(name):
                try:
                    source(name, cache() / name, python)
                except BaseException as error:
                    # Half a package would be found, and then not run.
                    shutil.rmtree(cache() / name, ignore_errors=True)
                    if not isinstance(error, (OSError, subprocess.CalledProcessError)):
                        raise
                    print(f"Could not fetch {name}: {error}", file=sys.stderr)
    return list(filter(is_missing, names))


def run(*command, **env):
    subprocess.run(list(map(str, command)), env={**os.environ, **env}, stdout=sys.stderr, check=True)


def from_apt(name, folder, python):
    """Unpacks the system's own packages, with whichever of their dependencies are not installed."""
    # An unpacked gcc looks for its parts in /usr.
    if name not in DEBIAN or name == "cc" or not shutil.which("apt-get"):
        return
    print(f"Fetching {name} into {folder}...", file=sys.stderr)
    state = cache() / "apt"
    shutil.rmtree(state / "archives", ignore_errors=True)
    for part in "lists", "archives":
        (state / part / "partial").mkdir(parents=True, exist_ok=True)
    (state / "apt.conf").write_text(APT_SETTINGS.format(folder=state), encoding="utf-8")
    apt = ["apt-get", "-qq", "--config-file", str(state / "apt.conf")]
    # One list that cannot be had is no reason to do without the others.
    subprocess.call([*apt, "update"])
    run(*apt, "install", "--download-only", "--reinstall", "--no-install-recommends", *DEBIAN[name].split())
    for package in (state / "archives").glob("*.deb"):
        run("dpkg", "-x", package, folder)
        package.unlink()
    if name in FONTS or name == "chromium":
        write_font_settings()


def from_conda(name, folder, python):
    # Often it is only a shell function, which says in a variable where the program is.
    tools = ["micromamba", os.environ.get("MAMBA_EXE", ""), "mamba", "conda", os.environ.get("CONDA_EXE", "")]
    if name in CONDA and (tool := next(filter(shutil.which, tools), None)):
        print(f"Fetching {name} from conda-forge into {folder}...", file=sys.stderr)
        # On a Mac it is built only for Intel, which Rosetta runs.
        env = {"CONDA_SUBDIR": "osx-64"} if (name, sys.platform) == ("phantomjs", "darwin") else {}
        options = ["--yes", "--prefix", folder, "--override-channels", "--channel", "conda-forge"]
        run(tool, "create", *options, CONDA[name], **env)


def from_playwright(name, folder, python):
    if name == "chromium":
        run(python, "-m", "playwright", "install", "--only-shell", name, PLAYWRIGHT_BROWSERS_PATH=str(folder))


def write_font_settings():
    """The system's fonts and settings if it has any, and the fetched ones."""
    here = escape(str(cache()))
    # Without these a machine that has no fontconfig has no font for "sans-serif".
    defaults = ["45-latin", "49-sansserif", "60-latin", "65-nonlatin"]
    includes = [f"{here}/chromium/usr/share/fontconfig/conf.avail/{name}.conf" for name in defaults]
    lines = [
        *(f'<include ignore_missing="yes">{path}</include>' for path in ["/etc/fonts/fonts.conf", *includes]),
        *(f"<dir>{here}/{name}/usr/share/fonts</dir>" for name in [*FONTS, "chromium"]),
        f"<cachedir>{here}/fontconfig</cachedir>",
    ]
    (cache() / "fonts.conf").write_text("\n".join(["<fontconfig>", *lines, "</fontconfig>\n"]), "utf-8")
