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

# Hosts whose instances share no disk, by a variable that each of them sets.
SERVERLESS_HOSTS = {
    "VERCEL": "Vercel",
    "AWS_LAMBDA_FUNCTION_NAME": "AWS Lambda",
    "K_SERVICE": "Cloud Run",
    "FUNCTIONS_WORKER_RUNTIME": "Azure Functions",
    "CONTAINER_APP_NAME": "Azure Container Apps",
    "DYNO": "Heroku",
}

# The Redis client takes many more, but those would undo the store's timeouts or make it retry a write.
REDIS_OPTIONS = ("db", "username", "password", "client_name")
TLS_OPTIONS = ("ssl_cert_reqs", "ssl_check_hostname", "ssl_password")
TLS_FILES = ("ssl_ca_certs", "ssl_certfile", "ssl_keyfile")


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
        if host := next((host for marker, host in SERVERLESS_HOSTS.items() if environ.get(marker)), None):
            if "redis_url" not in values:
                raise SettingError(
                    f"REDIS_URL must be set on {host}: its instances share no disk and come and go, "
                    "so rooms kept in a file would be lost in the middle of a game."
                )
            values |= {"serverless": True, "held_polls": False}
        return cls(**values)


def settings_or_exit(environ: Mapping[str, str]) -> Settings:
    """For start-up, where a bad setting should print its one line and no traceback."""
    try:
        settings = Settings.from_env(environ)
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


def _metrics(text: str) -> bool:
    wanted = _switch(text)
    if wanted and not find_spec("prometheus_client"):
        raise ValueError('needs the metrics extra: run pip install ".[metrics]" in the checkout')
    return wanted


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


def _public_url(text: str) -> str:
    url = _split_url(text)
    if url.scheme not in ("http", "https") or not url.hostname:
        raise ValueError("must be an address such as https://golf.example")
    if re.search(r"[?#@]", text):
        raise ValueError("must have no user name, query or fragment")
    if not re.fullmatch(r"[\w.:\[\]-]+", url.netloc) or re.search(r"\s", text):
        raise ValueError("has a space or another character that an address cannot hold")
    path = url.path.rstrip("/")
    if not re.fullmatch(r"(/[\w.~-]+)*", path, re.ASCII):
        raise ValueError("may have only letters, digits and . _ ~ - between the slashes of its path")
    return f"{url.scheme}://{url.netloc}{path}"


def _redis_url(text: str) -> str:
    if not text.startswith(("redis://", "rediss://", "unix://")):
        raise ValueError("must start with redis://, rediss:// (for TLS) or unix://")
    url = _split_url(text)
    if url.scheme != "unix" and not url.hostname:
        raise ValueError("must name a host, as in redis://localhost:6379")
    if url.scheme != "unix" and not re.fullmatch(r"/?[0-9]*", url.path):
        raise ValueError("may have only a database number after the host (percent-encode a password)")
    allowed = TLS_FILES + TLS_OPTIONS + REDIS_OPTIONS if url.scheme == "rediss" else REDIS_OPTIONS
    for option, value in parse_qsl(url.query):
        if option not in allowed:
            raise ValueError(f"may have only these options after the ?: {', '.join(allowed)}")
        if option in TLS_FILES and not Path(value).is_file():
            raise ValueError(f"has an {option} that is not a file")
        if option == "db" and not re.fullmatch(r"[0-9]+", value):
            raise ValueError("has a db that is not a number")
    return text


VARIABLES: dict[str, tuple[str, Callable[[str], object]]] = {
    "REDIS_URL": ("redis_url", _redis_url),
    "PLAYNINE_DATA_DIR": ("data_dir", _data_dir),
    "PORT": ("port", parse_port),
    "PLAYNINE_PUBLIC_URL": ("public_url", _public_url),
    "PLAYNINE_TRUSTED_PROXIES": ("trusted_proxies", lambda text: _whole_number(text, 0, 10)),
    "PLAYNINE_RATE_LIMITS": ("rate_limits", _switch),
    "PLAYNINE_HELD_POLLS": ("held_polls", _switch),
    "PLAYNINE_PACE": ("pace", _pace),
    "PLAYNINE_METRICS": ("metrics", _metrics),
}
