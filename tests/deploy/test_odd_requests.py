"""Requests that no browser makes, sent byte by byte to both servers."""

import socket
from http.client import HTTPResponse
from urllib.parse import urlencode

import pytest

from harness.refereed.wire import Request
from harness.servers import PATIENCE, AppServer
from playnine.web.http.limits import MAX_REQUEST_BYTES
from tests.support.browser import Browser

CHUNKED = "Transfer-Encoding: chunked"


@pytest.fixture(scope="module", params=["gunicorn", "playnine"])
def server(request, tmp_path_factory):
    env = {"PLAYNINE_TRUSTED_PROXIES": "1", "PLAYNINE_HELD_POLLS": "off"}
    with AppServer(tmp_path_factory.mktemp("odd"), kind=request.param, env=env) as server:
        yield server
        assert "Traceback" not in server.log()


class Joiner:
    """Somebody with the join form of a new table in hand."""

    def __init__(self, server):
        self.port, self.tv, phone = server.port, Browser(server.url), Browser(server.url)
        self.code = self.tv.open_table()
        fields = phone.get(f"/join/{self.code}").form_to("/join")[1]
        self.form = urlencode(fields | {"name": "Ann"}).encode() + b"&padding="
        self.cookie = phone.client.cookies["playnine"]

    def send(self, framing, body, path="/join"):
        """The status, or None if the server just closes the connection."""
        lines = [f"POST {path} HTTP/1.1", "Host: 127.0.0.1", f"Cookie: playnine={self.cookie}", framing]
        lines += ["Content-Type: application/x-www-form-urlencoded", "", ""]
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE) as connection:
            connection.sendall("\r\n".join(lines).encode() + body)
            if not body.endswith(b"\r\n\r\n"):
                connection.shutdown(socket.SHUT_WR)
            with HTTPResponse(connection) as reply:
                try:
                    reply.begin()
                except ConnectionError:
                    return None
                return reply.status

    @property
    def is_seated(self):
        return "Ann" in self.tv.reload().seats


def chunks(body, end=b"0\r\n\r\n"):
    pieces = [body[start : start + 1000] for start in range(0, len(body), 1000)]
    return b"".join(b"%x\r\n%s\r\n" % (len(piece), piece) for piece in pieces) + end


@pytest.mark.parametrize(("extra", "status"), [(0, 303), (1, 413), (20_000, 413)])
def test_a_chunked_body_is_taken_up_to_the_limit_and_refused_past_it(server, extra, status):
    ann = Joiner(server)
    assert ann.send(CHUNKED, chunks(ann.form.ljust(MAX_REQUEST_BYTES + extra, b"x"))) == status
    assert ann.is_seated == (status == 303)


@pytest.mark.parametrize("end", [b"zz\r\n\r\n", b"-1\r\n\r\n", b"1\r\nxyz\r\n\r\n"])
def test_a_broken_chunk_is_a_bad_request(server, end):
    ann = Joiner(server)
    assert (ann.send(CHUNKED, chunks(ann.form, end)), ann.is_seated) == (400, False)


def test_a_body_whose_sender_hung_up_is_not_acted_on(server):
    ann = Joiner(server)
    assert ann.send(f"Content-Length: {len(ann.form) + 1}", ann.form) in (400, None)
    assert ann.send(CHUNKED, chunks(ann.form, end=b"")) in (400, None)
    assert not ann.is_seated


@pytest.mark.parametrize("path", ["/rooms", "/play/{}", "/tv/{}", "/rules", "/no/such/page"])
def test_a_bad_body_is_the_senders_fault_at_every_address(server, path):
    ann = Joiner(server)
    for body in chunks(b"x" * 2 * MAX_REQUEST_BYTES), b"zz\r\n\r\n":
        assert 400 <= ann.send(CHUNKED, body, path.format(ann.code)) < 500


@pytest.mark.parametrize("header", ["Host", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Forwarded-Prefix"])
def test_an_address_too_long_for_a_qr_code_is_refused(server, wire, header):
    tv = Browser(server.url)
    tv.open_table()
    for address in tv.page.path, tv.page.poll.replace("seen=", "seen=0"):
        page = tv.request("GET", address, headers={header: "a" * 4000})
        assert (page.status, "longer than" in page.html) == (400, True)
        for odd in "a" * 450, "[", "a:b:c", "a:99999999", "\xff" * 400, "a..b", "<b>":
            assert wire(Request("GET", server.url + address, {header: odd})).status < 500, odd


@pytest.mark.parametrize("server", ["playnine"], indirect=True)
def test_a_file_far_over_the_limit_is_refused_in_our_own_words(server):
    browser = Browser(server.url)
    address, form = browser.get("/clubhouses/import").form_to("/import")
    reply = browser.client.post(server.url + address, form, files={"file": bytes(70_000_000)})
    assert reply.status_code == 413 and "too large for a clubhouse" in reply.text
