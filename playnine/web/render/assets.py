"""Static files: joined into bundles, stripped of comments, and named after their contents."""

import gzip
import re
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from pathlib import Path, PurePosixPath

from playnine.i18n.language import Language

# What keeps any page that follows a room up to date. Each needs only those before it in order to load.
_LIVE_SCRIPTS = (
    "js/live/dom-parser.js",
    "vendor/htmx.min.js",
    "vendor/morphdom.min.js",
    "js/live/dom.js",
    "js/live/requests.js",
    "js/live/notices.js",
    "js/live/wake-lock.js",
    "js/live/taps.js",
    "js/live/edits.js",
    "js/live/morph.js",
    "js/live/board.js",
    "js/live/poll.js",
    "js/live/forms.js",
    "js/live/announcer.js",
    "js/live/countdown.js",
)

# Features add their own.
BUNDLES: dict[str, tuple[str, ...]] = {
    "css/site.css": ("css/base.css", "css/languages.css", "css/cards.css", "css/pages.css", "css/share.css"),
    "css/rules-page.css": (
        "css/base.css",
        "css/languages.css",
        "css/cards.css",
        "css/pages.css",
        "css/rules.css",
    ),
    "css/scorecard-page.css": (
        "css/base.css",
        "css/languages.css",
        "css/cards.css",
        "css/scorecard.css",
        "css/pages.css",
        "css/scorecard-sheet.css",
    ),
    "css/phone-page.css": (
        "css/base.css",
        "css/languages.css",
        "css/cards.css",
        "css/scorecard.css",
        "css/live.css",
        "css/phone.css",
        "css/phone-play.css",
        "css/phone-rivals.css",
        "css/phone-forms.css",
        "css/phone-result.css",
        "css/phone-keeping.css",
        "css/phone-learning.css",
        "css/phone-alone.css",
        "css/phone-large.css",
        "css/phone-table.css",
        "css/phone-settings.css",
        "css/phone-audience.css",
        "css/bursts.css",
        "css/share.css",
    ),
    "css/tv-page.css": (
        "css/base.css",
        "css/languages.css",
        "css/cards.css",
        "css/scorecard.css",
        "css/live.css",
        "css/tv.css",
        "css/tv-scenery.css",
        "css/tv-seat.css",
        "css/tv-lobby.css",
        "css/tv-play.css",
        "css/tv-laps.css",
        "css/tv-scoring.css",
        "css/tv-reveal.css",
        "css/tv-finale.css",
        "css/tv-pad.css",
        "css/tv-staging.css",
        "css/bursts.css",
        "css/tv-motion.css",
        "css/tv-languages.css",
        "css/tv-upright.css",
        "css/tv-forced-colours.css",
    ),
    "js/front-page.js": ("js/local-date.js", "js/utc-offset.js"),
    "js/phone-page.js": (
        *_LIVE_SCRIPTS,
        "js/sound.js",
        "js/phone/scrolling.js",
        "js/phone/count.js",
        "js/phone/sounds.js",
        "js/phone/second-tap.js",
        "js/phone/awake.js",
        "js/phone/reactions.js",
        "js/phone/nudges.js",
        "js/phone.js",
        "js/utc-offset.js",
        "js/bursts.js",
        "js/share.js",
    ),
    "js/tv-page.js": (
        *_LIVE_SCRIPTS,
        "js/sound.js",
        "js/tv-sounds.js",
        "js/tv-motion.js",
        "js/tv-voice.js",
        "js/tv-staging.js",
        "js/tv-reveal.js",
        "js/tv-remote.js",
        "js/tv-awake.js",
        "js/tv.js",
        "js/bursts.js",
    ),
}

# Not from `mimetypes`, whose answers depend on the machine.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".woff": "font/woff",
    ".woff2": "font/woff2",
}
_ALREADY_COMPRESSED = (".png", ".woff", ".woff2")
_CSS_URL = re.compile(r"""url\(["']?\.\./([^"')#]+)(#[^"')]*)?["']?\)""")
# A sheet for another language, such as css/site.western.css or css/site.arabic.rtl.css.
_VARIANT = re.compile(r"(?P<sheet>css/[\w/-]+)(?:\.(?!rtl)(?P<typeface>[a-z]+))?(?P<rtl>\.rtl)?\.css")
_FINGERPRINT = re.compile(r"\.[0-9a-f]{10}(?=\.\w+$)")


def project_folder(name: str) -> Path:
    """`templates` or `static`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).resolve().parents[2]
    return package / name if (package / name).is_dir() else package.parent / name


def _typeface_sheet(variant: re.Match[str]) -> list[str]:
    return [f"css/typefaces/{variant['typeface']}.css"] if variant["typeface"] else []


@dataclass(frozen=True)
class Asset:
    name: str
    body: bytes

    @cached_property
    def path(self) -> str:
        plain = PurePosixPath(self.name)
        return str(plain.with_suffix(f".{blake2b(self.body, digest_size=5).hexdigest()}{plain.suffix}"))

    @property
    def content_type(self) -> str:
        return _TYPES[PurePosixPath(self.name).suffix]

    @property
    def is_text(self) -> bool:
        return not self.name.endswith(_ALREADY_COMPRESSED)

    @cached_property
    def gzipped(self) -> bytes:
        return gzip.compress(self.body, mtime=0)


class Assets:
    """Each is built when first asked for, so that a cold start pays only for its own page."""

    def __init__(self) -> None:
        self._folder = project_folder("static")
        self._built: dict[str, Asset] = {}

    @cached_property
    def release(self) -> str:
        """Changes with any template, style or script, so that an open page can tell it is out of date."""
        files = [*project_folder("templates").rglob("*.html"), *(self._folder / name for name in self._files)]
        return blake2b(b"".join(sorted(map(Path.read_bytes, files))), digest_size=3).hexdigest()

    def get(self, name: str) -> Asset:
        if name not in self._built:
            self._built[name] = Asset(name, self._build(name))
        return self._built[name]

    def for_language(self, name: str, language: Language) -> Asset:
        """A sheet comes in the language's typeface and direction. Any other file is the same for all."""
        if not name.endswith(".css"):
            return self.get(name)
        variant = (language.typeface.name, "rtl" if language.direction == "rtl" else "")
        return self.get(".".join(filter(None, (name.removesuffix(".css"), *variant, "css"))))

    def find(self, path: str) -> Asset | None:
        """By its address, whichever fingerprint that has."""
        name = _FINGERPRINT.sub("", path)
        needed = [name]
        if variant := _VARIANT.fullmatch(name):
            needed = [f"{variant['sheet']}.css", *_typeface_sheet(variant)]
        return self.get(name) if all(each in BUNDLES or each in self._files for each in needed) else None

    @cached_property
    def _files(self) -> frozenset[str]:
        served = (file for file in self._folder.rglob("*") if file.suffix in _TYPES)
        return frozenset(file.relative_to(self._folder).as_posix() for file in served)

    def _build(self, name: str) -> bytes:
        variant = _VARIANT.fullmatch(name)
        if variant is None:
            return b"\n".join(map(self._read, BUNDLES.get(name, (name,))))
        sheet = f"{variant['sheet']}.css"
        files = list(BUNDLES.get(sheet, (sheet,)))
        is_first_on_its_page = "css/base.css" in files
        if variant["typeface"]:
            pairs = ((file, file.replace("css/", "css/translated/")) for file in files)
            files = [file for pair in pairs for file in pair if file in self._files]
            files += _typeface_sheet(variant) if is_first_on_its_page else []
        body = b"\n".join(map(self._read, files))
        if not variant["rtl"]:
            return body
        from .mirror import mirrored

        exceptions = self._read("css/right-to-left.css")
        turned = mirrored(body.decode(), (self._read("css/cards.css") + exceptions).decode()).encode()
        return turned + exceptions if is_first_on_its_page else turned

    def _read(self, name: str) -> bytes:
        body = (self._folder / name).read_bytes()
        if name.endswith(".css"):
            from rcssmin import cssmin

            linked = _CSS_URL.sub(lambda url: f"url(../{self.get(url[1]).path}{url[2] or ''})", body.decode())
            return bytes(cssmin(linked.encode()))
        if name.endswith(".js") and not name.endswith(".min.js"):
            from rjsmin import jsmin

            return bytes(jsmin(body))
        return body
