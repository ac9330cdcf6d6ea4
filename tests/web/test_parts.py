"""A part's outline is drawn with gaps where its inner parts go, so no template may look inside one."""

from typing import get_args, get_type_hints

import pytest
from jinja2 import Environment, nodes

import playnine.app  # noqa: F401 (it defines every part)
from harness.servers import ROOT
from playnine.web.screens.parts import Part


def kinds_of(base):
    return [kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))]


def may_be_a_part(hint):
    if get_args(hint):
        return any(map(may_be_a_part, get_args(hint)))
    return isinstance(hint, type) and (issubclass(hint, Part) or issubclass(Part, hint))


def looked_inside(source, fields):
    """What a template reads of these fields of `this`, and the macros that it gives them to."""
    tree, names = Environment(autoescape=True).parse(source), set()

    def is_a_part(node):
        if isinstance(node, nodes.Getitem | nodes.Filter):
            return is_a_part(node.node)
        if isinstance(node, nodes.Getattr):
            return node.attr in fields and getattr(node.node, "name", "") == "this"
        return isinstance(node, nodes.Name) and node.name in names

    for node in tree.find_all((nodes.For, nodes.Assign)):
        if is_a_part(node.iter if isinstance(node, nodes.For) else node.node):
            names |= {
                name.name
                for name in (node.target, *node.target.find_all(nodes.Name))
                if hasattr(name, "name")
            }
    read = [node.attr for node in tree.find_all(nodes.Getattr) if is_a_part(node.node)]
    return read + [call.node.name for call in tree.find_all(nodes.Call) if any(map(is_a_part, call.args))]


def test_no_template_looks_inside_a_part():
    found = {}
    for kind in (each for each in kinds_of(Part) if hasattr(each, "template")):
        fields = [name for name, hint in get_type_hints(kind).items() if may_be_a_part(hint)]
        source = (ROOT / "templates" / kind.template).read_text(encoding="utf-8")
        found[kind.template] = looked_inside(source, fields)
    assert len(found) > 50
    assert {template: read for template, read in found.items() if read} == {}


@pytest.mark.parametrize(
    "source",
    [
        "{{ this.inner.id }}",
        "{% for row in this.inner %}{% for each in row %}{{ each.id }}{% endfor %}{% endfor %}",
    ],
)
def test_one_that_did_would_be_found(source):
    assert (looked_inside(source, ["inner"]), looked_inside(source, ["other"])) == (["id"], [])
