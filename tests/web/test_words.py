"""The core raises and records codes. Each must have its sentence."""

import re

import pytest

from harness.servers import ROOT
from playnine.common.refusals import Refusal, RefusalKind, Refused, why_refused
from playnine.i18n.language import ENGLISH
from playnine.room.model import Notice
from playnine.rules import Happened, Options, card
from playnine.web.screens.table import NewsItem
from playnine.web.words.news import news_line

DETAILS = {
    "where": "games[3]",
    "number": 4,
    "hole": 2,
    "lowest": -9,
    "highest": 9,
    "members": 9,
    "code": "KRTV",
    "name": "Ann",
    "length": 21,
    "limit": 20,
    "players": 7,
    "phase": "lobby",
}
DETAILS = (
    dict.fromkeys(("cells", "highest", "hole", "lowest", "members", "number", "sum", "total"), 3) | DETAILS
)
DETAILS |= {"what": "rooms", "minutes": 10, "value": "x", "where": "B2"}


def test_every_objection_of_the_rules_is_a_refusal():
    source = "".join(file.read_text() for file in (ROOT / "playnine/rules").glob("*.py"))
    raised = re.findall(r"IllegalMove\(([^,)]*)", source)
    objections = [(ROOT / "playnine/rules" / name).read_text() for name in ("objections.py", "placement.py")]
    returned = re.findall(r"(?:return|:) .*", "".join(objections))
    reasons = set(re.findall(r'"([a-z_]+)"', " ".join([*raised, *returned])))
    assert {"not_dealt_in", "must_swap", "court_card"} <= reasons <= {each.code for each in Refusal}


def test_every_refusal_has_a_sentence_with_every_value_filled_in():
    for reason in (each for kind in RefusalKind.__subclasses__() for each in kind):
        sentence = ENGLISH.text(why_refused(Refused(reason, **DETAILS)))
        assert sentence.endswith((".", "?")) and "{" not in sentence, reason


@pytest.mark.parametrize("is_own", [False, True])
def test_every_piece_of_news_has_a_sentence(is_own):
    for kind in (*Happened, *Notice):
        other = card("1") if kind in ("swapped", "played") else None
        item = NewsItem(kind, 1, 0, "Ann", 2, card("1"), other)
        sentence = ENGLISH.text(news_line(item, Options(), is_own=is_own))
        assert sentence[-1] in ".!" and "{" not in sentence, kind
