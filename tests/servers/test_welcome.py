import io
import subprocess

import pytest

from harness.programs import require_program
from playnine.common.lan import Address
from playnine.servers import welcome


def printed(host, public_url=None, encoding="utf-8"):
    out = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
    welcome.print_welcome(host, 8000, public_url, out)
    return out.buffer.getvalue().decode(encoding)


@pytest.fixture(autouse=True)
def on_a_home_network(monkeypatch):
    addresses = [Address("192.168.1.23", "wlan0"), Address("10.8.0.2", "VPN 隧道")]
    monkeypatch.setattr(welcome, "lan_addresses", lambda: addresses)


@pytest.mark.parametrize(
    ("host", "public_url", "address", "warns"),
    [
        ("0.0.0.0", None, "http://192.168.1.23:8000/", False),
        ("10.0.0.7", None, "http://10.0.0.7:8000/", False),
        ("127.0.0.1", None, "http://127.0.0.1:8000/", True),
        ("::1", None, "http://[::1]:8000/", True),
        ("127.0.0.1", "https://golf.example/nine", "https://golf.example/nine/", False),
    ],
)
def test_the_address_is_one_that_phones_can_reach_or_it_says_so(host, public_url, address, warns):
    text = printed(host, public_url)
    assert address in text.split()
    assert ("Only this machine" in text) == warns


@pytest.mark.parametrize(
    ("host", "public_url", "addresses"),
    [
        ("0.0.0.0", None, ["http://192.168.1.23:8000/", "http://localhost:8000/", "http://10.8.0.2:8000/"]),
        ("0.0.0.0", "http://golf.example/nine", ["http://golf.example/nine/", "http://localhost:8000/nine/"]),
        ("0.0.0.0", "https://golf.example", ["https://golf.example/"]),
        ("10.0.0.7", None, ["http://10.0.0.7:8000/"]),
    ],
)
def test_other_addresses_follow_where_they_would_work(host, public_url, addresses):
    assert [word for word in printed(host, public_url).split() if word.startswith("http")] == addresses


def test_a_machine_on_no_network_is_told_so(monkeypatch):
    monkeypatch.setattr(welcome, "lan_addresses", list)
    assert "It is on no network." in printed("0.0.0.0")


def test_a_terminal_without_block_characters_still_gets_a_code():
    assert "\x1b[7m" in printed("0.0.0.0", encoding="cp1252")


def test_the_qr_code_scans(tmp_path):
    lines = [line for line in printed("0.0.0.0").splitlines() if "█" in line or "▀" in line]
    rows = [[character in lit for character in line] for line in lines for lit in ("█▀", "█▄")]
    pixels = bytes(255 * light for row in rows for _ in range(8) for light in row for _ in range(8))
    picture = tmp_path / "terminal.pgm"
    picture.write_bytes(b"P5 %d %d 255\n" % (8 * len(rows[0]), 8 * len(rows)) + pixels)
    scan = [require_program("zbarimg"), "--quiet", "--raw", "--nodbus", picture]
    assert subprocess.check_output(scan, text=True).strip() == "http://192.168.1.23:8000/"
