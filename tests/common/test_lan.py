from unittest.mock import MagicMock

import ifaddr
import pytest

from playnine.common import lan

LOOPBACK = ("lo", "127.0.0.1", 8)
HOME = ("wlan0", "192.168.1.23", 24)
OFFICE = ("en0", "10.0.0.7", 24)
UNPLUGGED = ("Realtek PCIe GbE Family Controller", "169.254.3.4", 16)


def adapter(name, ip, prefix):
    return ifaddr.Adapter(name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, prefix, name)])


def route_by(monkeypatch, address):
    """What the system says of its default route. None is for a machine that has none."""
    sockets = MagicMock()
    probe = sockets.socket.return_value.__enter__.return_value
    probe.getsockname.side_effect = [(address, 0) if address else OSError]
    sockets.socket.return_value.__exit__.return_value = False
    monkeypatch.setattr(lan, "socket", sockets)


@pytest.mark.parametrize(
    ("adapters", "default", "addresses"),
    [
        ([LOOPBACK, HOME], "192.168.1.23", ["192.168.1.23"]),
        ([("tun0", "10.8.0.2", 24), HOME], "10.8.0.2", ["192.168.1.23", "10.8.0.2"]),
        ([("utun4", "192.168.99.2", 24), OFFICE], "192.168.99.2", ["10.0.0.7", "192.168.99.2"]),
        ([("work", "10.0.0.2", 32), OFFICE], "10.0.0.2", ["10.0.0.7", "10.0.0.2"]),
        ([("VirtualBox Host-Only Adapter", "192.168.56.1", 24), OFFICE], None, ["10.0.0.7", "192.168.56.1"]),
        ([("docker0", "172.17.0.1", 16), HOME], None, ["192.168.1.23", "172.17.0.1"]),
        ([HOME, ("eth0", "192.168.2.5", 24)], "192.168.2.5", ["192.168.2.5", "192.168.1.23"]),
        ([UNPLUGGED, OFFICE], "10.0.0.7", ["10.0.0.7"]),
        ([UNPLUGGED], None, ["169.254.3.4"]),
        ([LOOPBACK], "127.0.0.1", []),
    ],
)
def test_the_home_network_comes_first(monkeypatch, adapters, default, addresses):
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in adapters])
    route_by(monkeypatch, default)
    assert [address.ip for address in lan.lan_addresses()] == addresses


def test_a_system_that_will_not_list_its_adapters_still_has_its_default_route(monkeypatch):
    def refuse():
        raise PermissionError

    monkeypatch.setattr(ifaddr, "get_adapters", refuse)
    route_by(monkeypatch, "192.168.1.23")
    assert [address.ip for address in lan.lan_addresses()] == ["192.168.1.23"]
