"""Addresses: the one that phones should use, and the network that a request came from."""

import re
from contextlib import suppress
from functools import lru_cache
from hashlib import blake2b
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from flask import request

from playnine.common import lan
from playnine.web.context import context


def is_https() -> bool:
    public_url = context().settings.public_url or ""
    return request.is_secure or f"{public_url}/".startswith(f"https://{request.host}/")


def base_for_phones(scheme: str, host: str, root: str) -> str:
    """The address that a request came to, unless that only works on this machine."""
    name, colon, port = host.rpartition(":") if host.rpartition(":")[2].isdigit() else (host, "", "")
    is_open_to_phones = (port or "80") not in lan.LOCAL_PORTS
    if _is_this_machine(name.strip("[]").lower()) and is_open_to_phones and (address := lan.lan_address()):
        host = f"{address}{colon}{port}"
    return f"{scheme}://{host}{root}"


@lru_cache(maxsize=64)
def _is_this_machine(name: str) -> bool:
    try:
        return ip_address(name).is_loopback or ip_address(name).is_unspecified
    except ValueError:
        return name.rpartition(".")[2] == "localhost"


def site_address() -> str:
    return context().settings.public_url or base_for_phones(request.scheme, request.host, request.script_root)


def network() -> str:
    """A hash, the same for everybody behind one address."""
    address = _address_in(request.remote_addr or "")
    sender = str(address)
    if isinstance(address, IPv6Address):
        # One household has a whole /64 to pick addresses from.
        sender = str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return blake2b(sender.encode(), digest_size=8).hexdigest()


def _address_in(text: str) -> IPv4Address | IPv6Address | None:
    """Some proxies add the port, which is new for each connection. All that cannot be read are one sender."""
    for candidate in text, re.sub(r":\d+$", "", text):
        with suppress(ValueError):
            return ip_address(candidate.strip("[]"))
    return None
