"""A real nginx with TLS, configured by the very blocks that docs/deploying.md gives."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from typing import NamedTuple

import pytest

from harness.programs import require_program
from harness.refereed.party import Party
from harness.refereed.screen import Screen
from harness.servers import PATIENCE, ROOT, AppServer, RedisServer, Server, wait_until
from playnine.store.redis import CHANNEL

AT_THE_ROOT, UNDER_A_PATH = re.findall(
    r"```nginx\n(.*?)```", (ROOT / "docs/deploying.md").read_text(), re.DOTALL
)
PLAIN = "location {} {{ proxy_pass http://127.0.0.1:8000{}; proxy_set_header Host $http_host; }}"
# Each is a location, its path, and whether the app learns its address from PLAYNINE_PUBLIC_URL alone.
SET_UPS = {
    "root": (AT_THE_ROOT, "", False),
    "forwarded prefix": (UNDER_A_PATH, "/golf", False),
    "public url, path taken off": (PLAIN.format("/golf/", "/"), "/golf", True),
    "public url, path left on": (PLAIN.format("/play/", ""), "/play", True),
}
CONFIGURATION = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    server {{
        listen 127.0.0.1:{port} ssl;
        ssl_certificate {tls.certificate};
        ssl_certificate_key {tls.key};
        {location}
    }}
}}
"""


class Site(NamedTuple):
    base: str
    path: str
    redis: RedisServer


@pytest.fixture(scope="module", params=SET_UPS)
def site(request, tmp_path_factory, certificates):
    location, path, by_public_url = SET_UPS[request.param]
    directory = tmp_path_factory.mktemp("nginx")
    nginx = Server(directory)
    nginx.command = [require_program("nginx"), "-p", directory, "-c", "nginx.conf", "-e", "stderr"]
    base = f"https://golf.example:{nginx.port}{path}"
    settings = {"PLAYNINE_PUBLIC_URL": base} if by_public_url else {"PLAYNINE_TRUSTED_PROXIES": "1"}
    with (
        RedisServer(directory) as redis,
        AppServer(directory, env={"REDIS_URL": redis.url, **settings}) as app,
    ):
        location = location.replace(":8000", f":{app.port}")
        (directory / "nginx.conf").write_text(
            CONFIGURATION.format(port=nginx.port, tls=certificates, location=location)
        )
        with nginx:
            yield Site(base, path, redis)


@pytest.fixture(scope="module")
def chromium(launch_chromium):
    only_loopback = ["--host-resolver-rules=MAP golf.example 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    with launch_chromium(*only_loopback) as browser:
        yield browser


@pytest.fixture
def send(site, wire):
    """Every address that a page or a redirect gives must lie under the site's own."""

    def send(request):
        assert request.url.startswith(f"{site.base}/")
        return wire(request, via=site.base.removesuffix(site.path).replace("golf.example", "127.0.0.1"))

    return send


def test_a_whole_game_with_secure_cookies(site, send):
    party = Party(send, site.base).finish()
    cookies = party.phones[0].cookies.values()
    assert {(each["secure"], each["httponly"], each["path"]) for each in cookies} == {
        (True, True, site.path or "/")
    }


def test_a_poll_is_held_until_a_move(site, send):
    party = Party(send, site.base)
    party.check(party.tv)
    with ThreadPoolExecutor(1) as pool, site.redis.client() as redis:
        poll = pool.submit(party.tv.poll)
        wait_until(lambda: redis.pubsub_numsub(CHANNEL + party.code)[0][1], "the poll to be held")
        party.flip_together()
        assert poll.result() == 200


def test_a_browser_gets_every_file_a_qr_code_that_scans_and_live_updates(site, send, chromium, tmp_path):
    answers = []
    with closing(chromium.new_page(ignore_https_errors=True, reduced_motion="reduce")) as tv:
        tv.set_default_timeout(1000 * PATIENCE)
        tv.on("response", lambda response: answers.append((response.url, response.status)))
        tv.goto(f"{site.base}/")
        tv.click("form[action$='/rooms'] button")
        tv.locator("[data-qr]").screenshot(path=tmp_path / "qr.png")
        scan = [require_program("zbarimg"), "-q", "--raw", "--nodbus", tmp_path / "qr.png"]
        scanned = subprocess.check_output(scan, text=True).strip()
        assert scanned == tv.url.replace("/tv/", "/join/")

        phone = Screen(send)
        phone.open(scanned)
        phone.post(phone.fill("/join", name="Ann"))
        tv.wait_for_selector("[data-seat][data-name=Ann]")

    assert any("/poll" in url for url, _ in answers)
    assert [(url, status) for url, status in answers if status >= 400 or not url.startswith(site.base)] == []
