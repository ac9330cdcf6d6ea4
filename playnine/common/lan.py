"""Where phones on the same network can find this machine."""

import re
import socket
import time
from functools import lru_cache
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

# Reserved for documentation, so it follows the default route.
ANYWHERE = "192.0.2.1"
# What nearly every home router hands out. VPNs and offices mostly use the other private ranges.
HOME_RANGE = IPv4Network("192.168.0.0/16")
# Adapters that belong to a VPN, a container or a virtual machine: by Unix's names, then by Windows's.
_VIRTUAL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|zt|gpd|cscotun|nordlynx|docker|podman|br-|cni|veth|virbr|lx[cd]br|vmnet|vboxnet)"
    r"|vpn|tunnel|virtual|vmware|wintun|wireguard|tailscale|zerotier|hamachi",
    re.IGNORECASE,
)
# A laptop may join another network while it serves.
LOOK_AGAIN_AFTER = 5
# Those on which this process listens for this machine alone.
LOCAL_PORTS: set[str] = set()


class Address(NamedTuple):
    ip: str
    adapter: str


def lan_address() -> str | None:
    """This machine's IPv4 address on the local network, or None if it is on none."""
    return _best_address(int(time.monotonic() / LOOK_AGAIN_AFTER))


def lan_addresses() -> list[Address]:
    """All of them, beginning with the likeliest to be on the phones' network."""
    # Here, because a server that is reached by its name never needs it.
    import ifaddr

    default = _default_route()
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return [Address(default, "")] if default and _is_reachable(IPv4Address(default)) else []
    ranked = []
    for adapter in adapters:
        for each in adapter.ips:
            if isinstance(each.ip, str) and _is_reachable(ip := IPv4Address(each.ip)):
                # An address with no neighbours is one end of a tunnel.
                virtual = bool(_VIRTUAL.search(adapter.nice_name)) or each.network_prefix == 32
                doubts = (ip.is_link_local, virtual, ip not in HOME_RANGE, each.ip != default)
                ranked.append((doubts, Address(each.ip, adapter.nice_name)))
    ranked.sort()
    # Windows gives a link-local address to every adapter that is not connected.
    return [address for place, (doubts, address) in enumerate(ranked) if place == 0 or not doubts[0]]


@lru_cache(maxsize=1)
def _best_address(_period: int) -> str | None:
    return next((address.ip for address in lan_addresses()), None)


def _default_route() -> str | None:
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # Connecting a UDP socket only looks up the route. Nothing is sent.
            probe.connect((ANYWHERE, 9))
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _is_reachable(address: IPv4Address) -> bool:
    return not (address.is_loopback or address.is_unspecified)
