"""Turn alerts in Chromium. No real push service is asked: `subscribe` answers for the one on loopback."""

import json
import shutil

import pytest

from harness.programs import CHROMIUM_OPTIONS, NAMES, find_program
from harness.push_service import from_base64, push_service
from harness.servers import wait_until
from playnine.features.slow import mode
from tests.features.slow.test_taking_your_time import finish_turn
from tests.support.chromium import Tapped, errors_of
from tests.support.gallery import serving
from tests.support.party import Party
from tests.support.scenes import Site, cookie_of, scene

PHONE = (360, 640)
SUBSCRIBE = """subscription => {
  PushManager.prototype.subscribe = async options => {
    window.askedWith = [...options.applicationServerKey];
    return JSON.parse(subscription);
  };
}"""
SHOWN = """async () => (await registration.getNotifications())
  .map(each => [each.title, each.body, each.data.url])"""
# The headless shell has nowhere to show a notification, so there the worker's are only listed.
LISTED = """() => {
  const shown = new Map();
  registration.showNotification = async (title, more) => { shown.set(more.tag, {title, ...more}); };
  registration.getNotifications = async () => [...shown.values()];
}"""


@pytest.fixture
def push():
    with push_service() as service:
        yield service


@pytest.fixture
def site(tmp_path, push):
    site = Site(tmp_path, push_hosts=(push.origin,))
    with serving(site) as site.address:
        yield site


@pytest.fixture
def whole_browser():
    return next(filter(None, (shutil.which(name) for name in NAMES["chromium"] if "shell" not in name)), None)


@pytest.fixture
def page(chromium, site, whole_browser):
    """Bo's, in the whole browser if that is installed."""
    program = whole_browser or find_program("chromium")
    with chromium.browser_type.launch(executable_path=program, args=CHROMIUM_OPTIONS) as browser:
        context = browser.new_context(permissions=["notifications"], reduced_motion="reduce")
        context.add_cookies([{"name": "playnine", "value": cookie_of(1), "url": site.address}])
        yield context.new_page()


def test_a_tap_subscribes_and_the_worker_shows_each_alert_in_place_of_the_last(
    site, push, page, whole_browser
):
    party = Party(site, "playing", hole=1)
    page.goto(f"{site.address}/play/KRTV")
    page.evaluate(SUBSCRIBE, push.subscription(1))
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda told: workers.extend(told["registrations"]))
    devtools.send("ServiceWorker.enable")
    assert page.locator("script[src*=alerts]").count() == 0
    party.ann.act("take_time")
    page.wait_for_selector("html[data-alerts]")
    Tapped(page).press("button[value=alerts]")
    page.wait_for_selector("button[value=alerts_off]", state="attached")
    assert bytes(page.evaluate("askedWith")) == from_base64(page.get_attribute("#push-key", "data-push-key"))

    (worker,) = page.context.service_workers
    if not whole_browser:
        worker.evaluate(LISTED)
    finish_turn(party.ann)
    party.ann.act("end")
    assert len(push.received) == 2
    for each in push.received:
        message = {"registrationId": workers[0]["registrationId"], "data": json.dumps(each.alert)}
        devtools.send("ServiceWorker.deliverPushMessage", {"origin": site.address, **message})
        shown = [["Play Nine", each.alert["body"], f"{site.address}/play/KRTV"]]
        wait_until(lambda shown=shown: worker.evaluate(SHOWN) == shown)
    assert not page.reload().from_service_worker
    assert errors_of(page) == []


@pytest.mark.parametrize(
    ("browser_is", "advice"),
    [
        ("Object.defineProperty(window, 'isSecureContext', {value: false})", "HTTPS"),
        ("delete window.PushManager", "A newer one"),
        ("delete window.PushManager; navigator.standalone = false", "home screen"),
        ("Object.defineProperty(Notification, 'permission', {value: 'denied'})", "blocked"),
    ],
)
def test_where_alerts_cannot_work_the_offer_says_why(site, open_page, browser_is, advice):
    party = Party(site, room=mode.begin(scene("playing", 3)))
    finish_turn(party.ann)
    page = open_page(f"{site.address}/health", 0, PHONE, has_touch=True)
    page.add_init_script(browser_is)
    page.goto(f"{site.address}/play/KRTV")
    page.wait_for_selector("html[data-alerts]")
    (reason,) = page.locator("#alerts-offer .alerts p:visible").all_inner_texts()
    assert advice in reason
    assert page.is_visible("#nudge")
