"""The offer of alerts, a reminder, and the way to an iPhone's home screen."""

from dataclasses import replace

from harness.push_service import KEYS
from playnine.features.alerts import actions, needs
from playnine.features.alerts.model import ALERTS, Subscriber, Subscription
from playnine.features.slow import mode
from tests.support.features import Stop
from tests.support.scenes import NOW, device, scene


def home_screen_path(browser):
    csrf = browser.get("/me").form("action", "move_link")[1]["csrf"]
    return browser.post("/home-screen", {"csrf": csrf}).path


def _ann_has_been_told(room):
    """With no endpoint, so that no scene can send anything."""
    told = tuple(needs.needs_of(room := mode.begin(room), device(0)))
    subscriber = Subscriber(Subscription("", **KEYS), "en", "/play/KRTV", told=told)
    return actions.with_subscriber(room, device(0), subscriber)


def _reminded(room):
    room = _ann_has_been_told(room)
    return ALERTS.put(room, replace(ALERTS.of(room), reminders={1: NOW}))


def _offered(players, names):
    return needs.settled(needs.moving(mode.begin(scene("playing", players, names)), device(0)), None)


SCENES = {"alerts-offered": _offered}
PAGES = {"the way to the home screen": lambda site, names: home_screen_path(site.browser(0))}
STOPS = [
    Stop("/play/KRTV", "playing", 1, change=_ann_has_been_told),
    Stop("/play/KRTV", "playing", 1, change=_reminded),
    Stop("/alerts-worker.js"),
    Stop("/home-screen", form={"link": "none"}),
]
