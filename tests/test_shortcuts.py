"""What makes the tests cheap must not change what they see."""

from types import SimpleNamespace

from flask import Flask
from werkzeug.routing import Rule

from tests.support.scenes import Site
from tests.support.tiers import quick_among


def routes_of(site):
    return [
        (str(rule), rule.methods, rule.arguments, rule.arguments == {"code"} and rule.build({"code": "KRTV"}))
        for rule in site.app.url_map.iter_rules()
    ]


def test_routes_that_were_compiled_once_are_as_werkzeug_makes_them(tmp_path, monkeypatch):
    first, second = routes_of(Site(tmp_path)), routes_of(Site(tmp_path))
    monkeypatch.setattr(Flask, "url_rule_class", Rule)
    assert first == second == routes_of(Site(tmp_path))


class Item(SimpleNamespace):
    __hash__ = object.__hash__

    def get_closest_marker(self, name):
        return name in self.marks


def test_a_quick_run_keeps_a_third_of_each_sweep_and_nothing_slow():
    tests = {"plain": (4, ()), "slow": (2, ("slow",)), "sweep": (6, ("sweep",)), "single": (1, ("sweep",))}
    items = [
        Item(nodeid=f"{name}[{case}]", marks=marks)
        for name, (cases, marks) in tests.items()
        for case in range(cases)
    ]
    kept = [item.nodeid.partition("[")[0] for item in quick_among(items)]
    assert kept == [*["plain"] * 4, "sweep", "sweep", "single"]
