"""The ways to sleep, or to reach for a private name, that ruff does not see."""

import re

import pytest

from harness.servers import ROOT

FORBIDDEN = {
    "sleeps in a browser": r"\.wait_for_timeout\(",
    "imports a private name": r"^from \S+ import (?:\([^)]*|[^(\n]*)\b_[A-Za-z]",
    "names a private attribute": r"""(?:etattr|patch|patch\.object)\(\s*(?:[^,]+,\s*"|"[\w.]+\.)_[A-Za-z]""",
}


def faults(source):
    return [fault for fault, pattern in FORBIDDEN.items() if re.search(pattern, source, re.MULTILINE)]


def test_no_test_sleeps_or_reaches_for_a_private_name():
    others = [file for file in (ROOT / "tests").rglob("*.py") if not file.samefile(__file__)]
    found = [(file.name, fault) for file in others for fault in faults(file.read_text(encoding="utf-8"))]
    assert (found, len(others) > 100) == ([], True)


@pytest.mark.parametrize(
    "source",
    [
        "page.wait_for_timeout(50)",
        "from playnine.common.lan import (\n    ANYWHERE,\n    _default_route,\n)",
        'monkeypatch.setattr(lan, "_default_route", None)',
        'patch("playnine.common.lan._default_route")',
    ],
)
def test_each_is_noticed(source):
    assert len(faults(source)) == 1
