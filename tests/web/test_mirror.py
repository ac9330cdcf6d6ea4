"""The sheets of right-to-left pages, which are made from the others."""

import re

import pytest

from playnine.i18n.language import with_signs_in_front
from playnine.web.render.assets import BUNDLES, Assets
from playnine.web.render.mirror import mirrored

HOLDER = ".grid{direction:ltr}.match{--mirrored:never}"


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ("left:0;margin-right:1em!important", "right:0;margin-left:1em!important"),
        (
            "border-top-left-radius:2px;border-right-color:red",
            "border-top-right-radius:2px;border-left-color:red",
        ),
        ("float:left;clear:right;text-align:left", "float:right;clear:left;text-align:right"),
        ("padding:1px calc(2px + 1em) 3px 4px", "padding:1px 4px 3px calc(2px + 1em)"),
        ("border-width:0 2px 2px 0", "border-width:0 0 2px 2px"),
        ("border-radius:1px 2px 3px 4px/5px 6px", "border-radius:2px 1px 4px 3px/6px 5px"),
        (
            "box-shadow:inset .1em 2px rgba(0,1,2,.5),0 1px #123",
            "box-shadow:inset -.1em 2px rgba(0,1,2,.5),0 1px #123",
        ),
        (
            "-webkit-transform:translate(-50%,-50%) rotate(4deg)",
            "-webkit-transform:translate(50%,-50%) rotate(-4deg)",
        ),
        (
            "transform:translateY(1em) scale(2) translateX(1em)",
            "transform:translateY(1em) scale(2) translateX(-1em)",
        ),
        ("transform-origin:0 50%", "transform-origin:100% 50%"),
    ],
)
def test_sides_change_places(ours, theirs):
    assert mirrored(f"a{{{ours}}}") == f"a{{{theirs}}}"
    assert mirrored(f"@media (min-width:1px){{a{{{ours}}}}}") == f"@media (min-width:1px){{a{{{theirs}}}}}"


@pytest.mark.parametrize(
    "css",
    [
        ".left{background:url(right.svg) left -3em;background-position:14% 0;margin:1px 2px 3px}",
        'a:after{content:"};left:0";--left:1px}',
        ".grid b{left:0}.grid>b:first-child{left:0}.a .grid.live:before{left:0}",
        ".match{left:0}.match b{left:0}",
        ".match b{animation:badge 1s}@keyframes badge{to{transform:translateX(-50%)}}",
    ],
)
def test_drawings_and_what_lies_in_a_grid_stay(css):
    assert mirrored(css, HOLDER) == css


@pytest.mark.parametrize("selector", [".grid", ".grid+p", ".grids b", "p:not(.grid) b", "p:has(.grid) b"])
def test_a_grid_itself_and_its_neighbours_move(selector):
    assert mirrored(f"{selector},.grid b{{left:0}}", HOLDER) == f"{selector}{{right:0}}.grid b{{left:0}}"


def test_an_animation_is_mirrored():
    sheet = "a{{animation:in 1s}}@keyframes in{{from,9%{{transform:translateX({}60%)}}}}"
    assert mirrored(sheet.format("-")) == sheet.format("")


@pytest.mark.sweep
@pytest.mark.parametrize("name", [name for name in BUNDLES if name.endswith(".css")])
def test_mirroring_loses_nothing_of_a_real_sheet(name):
    css = Assets().get(name).body.decode()

    def declared(sheet):
        return set(re.findall(r"[\w-]+(?=:[^{}]*[;}])", sheet))

    assert mirrored(css) != css
    assert declared(mirrored(mirrored(css))) == declared(css)
    assert set(re.findall(r"\.[a-z][\w-]*", mirrored(css))) == set(re.findall(r"\.[a-z][\w-]*", css))


def test_each_variant_has_an_address_of_its_own():
    assets = Assets()
    names = ("css/site.css", "css/site.arabic.css", "css/site.arabic.rtl.css")
    paths = [assets.get(name).path for name in names]
    assert len({path.split(".")[-2] for path in paths}) == 3
    assert [Assets().find(path).path for path in paths] == paths
    assert [assets.find(name) for name in ("css/site.klingon.css", "css/nothing.arabic.rtl.css")] == [
        None,
        None,
    ]


@pytest.mark.parametrize(
    "html",
    [
        *("من ^−5 إلى 12", "<small>^+3</small>", "و^−5", "^+<b>3</b>", "^×8"),
        *("1-2", "A+1", '<p data-total="-5">', "<bdi>+1 علي</bdi>", "2 + 3"),
    ],
)
def test_a_sign_is_marked_once_and_only_in_front_of_a_number(html):
    marked = html.replace("^", "\N{LEFT-TO-RIGHT MARK}")
    assert with_signs_in_front(html.replace("^", "")) == marked == with_signs_in_front(marked)
