"""Whatever is sent to whichever route: never a 500, and a refused request changes nothing."""

import re
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from playnine.room.forms.actions import ACTIONS
from playnine.room.forms.tokens import token_for
from playnine.rules import HOUSE_RULES
from playnine.web.http.identity import csrf_token_of
from tests.support.party import EVERY_MOMENT
from tests.support.scenes import Site, cookie_of, scene
from tests.support.tiers import examples

ANYTHING = st.text(max_size=30) | st.sampled_from(["", "-1", "9" * 5000, "１", "²", "1e3", "\0", "%", "KRTV"])
SMALL_NUMBER = st.integers(-1, 13).map(str)
MOVE = st.from_regex(r"(draw|take|skip|discard|flip|swap|play|name)(:-?\d{1,2}){0,2}", fullmatch=True)
FIELDS = {
    "action": st.sampled_from(sorted(ACTIONS)),
    "move": MOVE,
    "code": st.just("KRTV"),
    "mode": st.sampled_from(["tv", "watch", "solo", "phone"]),
    "level": st.sampled_from(["rookie", "club"]),
    "timer": st.just("15"),
    "token": st.lists(SMALL_NUMBER, min_size=7, max_size=7).map(".".join),
    **dict.fromkeys(("target", "claim", "holes"), SMALL_NUMBER),
    **dict.fromkeys(("name", "solo_name", "confirmed", "no_hints", "menu", "three_rows"), st.just("on")),
}
FORM = st.lists(st.sampled_from(sorted(FIELDS)), max_size=5, unique=True).flatmap(
    lambda names: st.fixed_dictionaries({name: FIELDS[name] | ANYTHING for name in names})
)
QUERY = st.dictionaries(st.sampled_from(["seen", "idle", "key", "v", "menu", "reload", "shown"]), ANYTHING)
HEADER_TEXT = st.text(st.characters(min_codepoint=32, max_codepoint=255), max_size=20)
HEADER_NAMES = ["Origin", "Accept-Encoding", "HX-Request", "Content-Type", "Range"]
HEADER_NAMES += [f"X-Forwarded-{name}" for name in ("For", "Host", "Proto", "Port", "Prefix")]
HEADERS = st.dictionaries(st.sampled_from(HEADER_NAMES), HEADER_TEXT | st.just("true"), max_size=2)
WHO = st.sampled_from([0, 0, 1, "tv", "stranger"])
ROOMS = [scene(moment, 3, holes=3) for moment in EVERY_MOMENT]
ROOMS.append(scene("holding", 3, **dict.fromkeys(HOUSE_RULES, True)))
ROOMS.append(scene("holding", 3, ready_golf=True))


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("site"), trusted_proxies=1)


def check(site, room, who, method, path, form, **request):
    before = site.put(room)
    genuine = {"csrf": csrf_token_of(cookie_of(who)), "token": str(token_for(before, int(who == 1)))}
    reply = site.browser(who).client.open(path, method=method, data=genuine | form, **request)
    assert reply.status_code < 500
    if reply.status_code >= 400:
        assert site.room() == before


@pytest.mark.slow
@settings(max_examples=examples(400))
@given(st.data(), st.sampled_from(ROOMS), WHO, FORM, QUERY, HEADERS, st.just("KRTV") | ANYTHING)
def test_every_route(site, data, room, who, form, query, headers, part):
    rule = data.draw(st.sampled_from(sorted(site.app.url_map.iter_rules(), key=str)))
    method = data.draw(st.sampled_from([*sorted(rule.methods), "PUT"]))
    path = re.sub(r"<[^>]+>", quote(part, safe=""), rule.rule)
    check(site, room, who, method, path, form, query_string=query, headers=headers)


@pytest.mark.slow
@settings(max_examples=examples(400))
@given(
    st.sampled_from(ROOMS),
    WHO,
    FORM,
    st.sampled_from(["action", "move"]).flatmap(lambda name: st.fixed_dictionaries({name: FIELDS[name]})),
)
def test_forms_that_get_past_the_door(site, room, who, form, button):
    check(site, room, who, "POST", "/play/KRTV", form | button)


@settings(max_examples=examples(150))
@given(st.sampled_from(ROOMS), WHO, FORM, ANYTHING)
def test_joins(site, room, who, form, name):
    check(site, room, who, "POST", "/join", {"code": "KRTV", "name": name} | form)


@given(
    st.binary(max_size=60),
    st.sampled_from(["application/x-www-form-urlencoded", "multipart/form-data; boundary=x"]),
)
def test_bodies_that_are_not_forms(site, body, content_type):
    site.put(ROOMS[0])
    for path in ("/rooms", "/join", "/play/KRTV", "/tv/KRTV"):
        assert (
            400 <= site.browser(0).client.post(path, data=body, content_type=content_type).status_code < 500
        )
