"""Where this machine's server is, which it notes so that a command can print links that work."""

import socket
from contextlib import suppress
from ipaddress import ip_address

import msgspec

from playnine.common import lan
from playnine.config import Settings

FILE = "address.json"


class ServedAt(msgspec.Struct):
    host: str
    port: int
    public_url: str | None = None


def note(settings: Settings, host: str, port: int) -> None:
    """`host` is the IP address that the server is bound to."""
    if ip_address(host).is_loopback:
        lan.LOCAL_PORTS.add(str(port))
    # With Redis, there may be no disk to write on.
    with suppress(OSError):
        settings.data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        (settings.data_dir / FILE).write_bytes(msgspec.json.encode(ServedAt(host, port, settings.public_url)))


def site(settings: Settings, asked_port: int | None, *, has_port_setting: bool) -> str:
    """What was asked for, or else a running server's, or else that of PORT, or else the last server's."""
    if settings.public_url:
        return settings.public_url
    found = ServedAt("0.0.0.0", asked_port or settings.port)
    with suppress(OSError, msgspec.DecodeError):
        noted = msgspec.json.decode((settings.data_dir / FILE).read_bytes(), type=ServedAt)
        if noted.port == found.port or not (asked_port or (has_port_setting and not _is_running(noted))):
            found = noted
    host = (lan.lan_address() or "localhost") if _is_everywhere(found) else found.host
    return found.public_url or f"http://{f'[{host}]' if ':' in host else host}:{found.port}"


def _is_everywhere(address: ServedAt) -> bool:
    return address.host in ("0.0.0.0", "::")


def _is_running(address: ServedAt) -> bool:
    host = "localhost" if _is_everywhere(address) else address.host
    with suppress(OSError), socket.create_connection((host, address.port), timeout=1):
        return True
    return False
