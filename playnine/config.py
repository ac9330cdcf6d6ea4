"""Settings, read from the environment once and refused loudly when wrong."""

import math
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Self
from urllib.parse import SplitResult, parse_qsl, urlsplit

from playnine.common.platforms import Disk, Platform, platform_of

# A longer one would make a QR code too fine to scan across a room.
LONGEST_PUBLIC_URL = 200
LONGEST_PASSWORD = 200
MOST_WORKERS = 256

# The Redis client takes many more, but those would undo the store's timeouts or make it retry a write.
REDIS_OPTIONS = ("db", "username", "password", "client_name")
TLS_OPTIONS = ("ssl_cert_reqs", "ssl_check_hostname", "ssl_password")
TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")
_REDIS_PARTS = re.compile(r"(rediss?://(?:[^/?#]*@)?)([^/?#]*)(.*)", re.DOTALL)


class SettingError(Exception):
    """The message names the variable and the reason. It never repeats a value, which may be a secret."""


def default_data_dir() -> Path:
    from platformdirs import user_data_path

    return user_data_path("playnine", appauthor=False)


@dataclass(frozen=True)
class Settings:
    redis_url: str | None = field(default=None, repr=False)
    data_dir: Path = field(default_factory=default_data_dir)
    port: int = 8000
    # No trailing slash. It may have a path.
    public_url: str | None = None
    trusted_proxies: int = 0
    rate_limits: bool = True
    held_polls: bool = True
    pace: float = 1.0
    serverless: bool = False
    metrics: bool = False
    platform: Platform | None = None
    password: str | None = field(default=None, repr=False)
    is_our_image: bool = False
    # Origins, in lower case and without a default port.
    push_hosts: tuple[str, ...] = ()

    @classmethod
    def from_env(cls, environ: Mapping[str, str]) -> Self:
        """A variable that is empty counts as not set."""
        values: dict[str, Any] = {}
        for variable, (name, parse) in VARIABLES.items():
            if text := environ.get(variable, "").strip():
                try:
                    values[name] = parse(text)
                except ValueError as error:
                    raise SettingError(f"{variable} {error}.") from None
        if platform := platform_of(environ):
            if platform.disk is Disk.NONE and "redis_url" not in values:
                raise SettingError(
                    f"REDIS_URL must be set on {platform.name}: its instances share no disk and come and go, "
                    "so rooms kept in a file would be lost in the middle of a game."
                )
            values |= {"platform": platform, "serverless": platform.disk is Disk.NONE}
            values.setdefault("held_polls", not platform.bills_waiting)
        if options := values.pop("redis_options", None):
            values["redis_url"] = _with_options(values.get("redis_url"), options)
        if values.get("metrics"):
            _check_metrics_folder(environ.get("PROMETHEUS_MULTIPROC_DIR", ""))
        return cls(**values)


def check_server_variables(environ: Mapping[str, str]) -> None:
    """Those that gunicorn reads for itself."""
    try:
        _whole_number(environ.get("WEB_CONCURRENCY", "").strip() or "1", 1, MOST_WORKERS)
    except ValueError as error:
        raise SettingError(f"WEB_CONCURRENCY {error}.") from None


def settings_or_exit(environ: Mapping[str, str]) -> Settings:
    """For start-up, where a bad setting should print its one line and no traceback."""
    try:
        settings = Settings.from_env(environ)
        check_server_variables(environ)
    except SettingError as error:
        raise SystemExit(str(error)) from None
    if not settings.redis_url and not _can_write_in(settings.data_dir):
        raise SystemExit(
            f"PLAYNINE_DATA_DIR cannot hold the rooms: this user cannot write in {settings.data_dir}."
        )
    return settings


def _can_write_in(directory: Path) -> bool:
    """It need not exist yet."""
    nearest = next((path for path in (directory, *directory.parents) if os.access(path, os.F_OK)), directory)
    return nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)


def parse_port(text: str) -> int:
    return _whole_number(text, 1, 65535)


def _whole_number(text: str, least: int, most: int) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not least <= int(text) <= most:
        raise ValueError(f"must be a whole number from {least} to {most}")
    return int(text)


def _switch(text: str) -> bool:
    if text.lower() in ("on", "true", "yes", "1"):
        return True
    if text.lower() in ("off", "false", "no", "0"):
        return False
    raise ValueError("must be on or off")


def _pace(text: str) -> float:
    try:
        pace = float(text)
    except ValueError:
        pace = math.nan
    if not 0 <= pace <= 100:
        raise ValueError("must be a number from 0 to 100")
    return pace


def _password(text: str) -> str:
    if not text.isprintable() or len(text) > LONGEST_PASSWORD:
        raise ValueError(f"must be at most {LONGEST_PASSWORD} characters that can be typed")
    return text


def _metrics(text: str) -> bool:
    wanted = _switch(text)
    if wanted and not find_spec("prometheus_client"):
        raise ValueError('needs the metrics extra: run pip install ".[metrics]" in the checkout')
    return wanted


def _check_metrics_folder(text: str) -> None:
    if text.strip() and not (os.access(text, os.W_OK | os.X_OK) and Path(text).is_dir()):
        raise SettingError("PROMETHEUS_MULTIPROC_DIR must be a directory that this user can write in.")


def _data_dir(text: str) -> Path:
    try:
        path = Path(text).expanduser().absolute()
        is_something_else = path.exists() and not path.is_dir()
    except (OSError, RuntimeError):
        raise ValueError("must be a directory that this user can reach") from None
    if is_something_else:
        raise ValueError("must be a directory, but is a file")
    return path


def _split_url(text: str) -> SplitResult:
    try:
        url = urlsplit(text)
        _ = url.port
    except ValueError:
        # urllib's own message quotes the port, which is the password in a mistyped address.
        raise ValueError("has a host or port that cannot be read (percent-encode a password)") from None
    return url


def _check_host(url: SplitResult) -> None:
    try:
        # As a socket would, at the first connection.
        (url.hostname or "").encode("idna")
    except UnicodeError:
        raise ValueError("has a host name with a part that is empty or too long") from None


def _public_url(text: str) -> str:
    if len(text) > LONGEST_PUBLIC_URL:
        raise ValueError(f"must be at most {LONGEST_PUBLIC_URL} characters long, to fit in a QR code")
    url = _split_url(text)
    if url.scheme not in ("http", "https") or not url.hostname:
        raise ValueError("must be an address such as https://golf.example")
    if re.search(r"[?#@]", text):
        raise ValueError("must have no user name, query or fragment")
    if not re.fullmatch(r"[\w.:\[\]-]+", url.netloc) or re.search(r"\s", text):
        raise ValueError("has a space or another character that an address cannot hold")
    _check_host(url)
    path = url.path.rstrip("/")
    if {".", ".."} & set(path.split("/")):
        raise ValueError("must have no . or .. between the slashes of its path")
    if not re.fullmatch(r"(/[\w.~-]+)*", path, re.ASCII):
        raise ValueError("may have only letters, digits and . _ ~ - between the slashes of its path")
    return f"{url.scheme}://{url.netloc}{path}"


def _push_hosts(text: str) -> tuple[str, ...]:
    origins = []
    for each in text.lower().replace(",", " ").split():
        origin = each.rstrip("/")
        if not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]+)?", origin):
            raise ValueError("must be origins such as https://push.example, with commas between them")
        _check_host(url := _split_url(origin))
        origins.append(origin.removesuffix(":443" if url.scheme == "https" else ":80"))
    return tuple(origins)


def seed_urls(url: str) -> list[str]:
    """An ordinary address for each node of one such as redis://:PASSWORD@ONE:6379,TWO:6379."""
    parts = _REDIS_PARTS.fullmatch(url)
    return [parts[1] + node + parts[3] for node in parts[2].split(",")] if parts else [url]


def _redis_url(text: str) -> str:
    if not text.startswith(("redis://", "rediss://", "unix://")):
        raise ValueError("must start with redis://, rediss:// (for TLS) or unix://")
    if len(seeds := seed_urls(text)) > 1:
        for seed in seeds:
            url = urlsplit(_redis_url(seed))
            if (url.path.strip("/") + dict(parse_qsl(url.query)).get("db", "")).strip("0"):
                raise ValueError("names several nodes, and a cluster has only database 0")
        return text
    url = _split_url(text)
    if url.scheme != "unix" and not url.hostname:
        raise ValueError("must name a host, as in redis://localhost:6379")
    if url.scheme != "unix" and not re.fullmatch(r"/?[0-9]*", url.path):
        raise ValueError("may have only a database number after the host (percent-encode a password)")
    if url.scheme == "unix" and not url.path:
        raise ValueError("must name a socket, as in unix:///run/redis.sock")
    if not text.isprintable():
        raise ValueError("has a character that an address cannot hold")
    _check_host(url)
    allowed = TLS_FILES + TLS_OPTIONS + REDIS_OPTIONS if url.scheme == "rediss" else REDIS_OPTIONS
    for option, value in parse_qsl(url.query):
        if option not in allowed:
            raise ValueError(f"may have only these options after the ?: {', '.join(allowed)}")
        if option in TLS_FILES and not (os.access(value, os.R_OK) and Path(value).is_file()):
            raise ValueError(f"has an {option} that is not a file that this user can read")
        if option == "db" and not re.fullmatch(r"[0-9]+", value):
            raise ValueError("has a db that is not a number")
        if option == "ssl_cert_reqs" and value not in ("none", "optional", "required"):
            raise ValueError("has an ssl_cert_reqs that is not none, optional or required")
    return text


def _with_options(redis_url: str | None, options: str) -> str:
    """For a host that writes REDIS_URL itself, and would overwrite anything added to it."""
    if not redis_url:
        raise SettingError("PLAYNINE_REDIS_OPTIONS needs REDIS_URL to be set.")
    try:
        return _redis_url(f"{redis_url}{'&' if '?' in redis_url else '?'}{options}")
    except ValueError as error:
        raise SettingError(f"PLAYNINE_REDIS_OPTIONS is added to REDIS_URL, which then {error}.") from None


def _redis_options(text: str) -> str:
    if not re.fullmatch(r"\??\w+=[^&]+(&\w+=[^&]+)*", text):
        raise ValueError("must be options such as ssl_cert_reqs=none, with & between them")
    return text.removeprefix("?")


VARIABLES: dict[str, tuple[str, Callable[[str], object]]] = {
    "REDIS_URL": ("redis_url", _redis_url),
    "PLAYNINE_REDIS_OPTIONS": ("redis_options", _redis_options),
    "PLAYNINE_DATA_DIR": ("data_dir", _data_dir),
    "PORT": ("port", parse_port),
    "PLAYNINE_PUBLIC_URL": ("public_url", _public_url),
    "PLAYNINE_TRUSTED_PROXIES": ("trusted_proxies", lambda text: _whole_number(text, 0, 10)),
    "PLAYNINE_RATE_LIMITS": ("rate_limits", _switch),
    "PLAYNINE_HELD_POLLS": ("held_polls", _switch),
    "PLAYNINE_PACE": ("pace", _pace),
    "PLAYNINE_METRICS": ("metrics", _metrics),
    "PLAYNINE_PASSWORD": ("password", _password),
    "PLAYNINE_PUSH_HOSTS": ("push_hosts", _push_hosts),
    "PLAYNINE_IMAGE": ("is_our_image", _switch),
}
