"""No word mixes two typefaces, and a page loads only its own language's fonts. Chromium says what it drew."""

import re
from functools import cache

import pytest

from playnine.i18n.catalogues import on_offer
from playnine.i18n.language import ENGLISH
from playnine.i18n.typefaces import typeface_of
from tests.browser.tab import opened_tab
from tests.support.scenes import scene
from tests.support.written import characters

# For each typeface: what draws its words, and the files that it loads. Cards are always in Fredoka.
FONTS = {
    "": ("Fredoka", {"fredoka-regular", "fredoka-bold"}),
    "western": ("Fredoka", {"fredoka-western-regular", "fredoka-western-bold"}),
    "polish": ("Nunito", {"nunito-polish-regular", "nunito-polish-bold", "fredoka-bold"}),
    "cyrillic": ("Nunito", {"nunito-cyrillic-regular", "nunito-cyrillic-bold", "fredoka-bold"}),
    "arabic": ("Baloo", {"baloo-arabic-regular", "baloo-arabic-bold", "fredoka-bold"}),
    "japanese": ("Noto Sans CJK JP", {"fredoka-bold"}),
    "chinese": ("Noto Sans CJK SC", {"fredoka-bold"}),
    "device": ("", {"fredoka-bold"}),
}
NAMES = ("Łukasz", "Şule", "Дима", "Nguyễn", "José", "Әлия", "Ελένη", "علي")
# One language for each typeface.
SAMPLE = sorted({typeface_of(tag).name: tag for tag in sorted(on_offer())}.values())
WRITE = """(text) => {
  document.body.innerHTML = "<p class=sample></p><p><b class=sample></b></p>";
  document.querySelectorAll(".sample").forEach((each) => each.textContent = text);
  return document.body.offsetHeight && document.fonts.ready.then(() => true);
}"""
# Marks every element whose own text has part of a name in it.
FIND_NAMES = """(letters) => {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    if (letters.some((name) => data.includes(name))) parentElement.classList.add("sample");
  }
}"""


@pytest.fixture(scope="module")
def tab(chromium, tmp_path_factory):
    with opened_tab(chromium, tmp_path_factory.mktemp("typefaces")) as tab:
        yield tab


@cache
def room_at(moment):
    return scene(moment, 8, NAMES, holes=1)


def drawn_in(page):
    """The families that drew each `.sample` that shows."""
    tools = page.context.new_cdp_session(page)
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    tools.send("CSS.enable")
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": ".sample"})["nodeIds"]
    fonts = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in nodes]
    tools.detach()
    return [{font["familyName"] for font in each} for each in fonts if each]


@pytest.mark.parametrize("tag", on_offer())
def test_a_language_loads_only_its_fonts_and_they_have_all_of_its_characters(tab, tag):
    typeface = typeface_of(tag)
    family, files = FONTS[typeface.name]
    # Or it would count as loaded whichever fonts the page before has left in memory.
    tab.page.goto("about:blank")
    page = tab.show(tag, "/tv/KRTV", scene("opening", 2, hole=1))
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert set(re.findall(r"/fonts/([\w-]+)", " ".join(loaded))) == files

    if len(files) > 1:
        assert characters(tag) - typeface.characters == set(), "add them in typefaces.py, and make the fonts"
    page.evaluate(WRITE, " ".join(sorted(characters(tag) | typeface.characters)))
    regular, bold = drawn_in(page)
    assert [each for each in regular | bold if not each.startswith(family)] == []


@pytest.mark.parametrize("tag", SAMPLE)
def test_no_name_mixes_two_typefaces(tab, tag):
    for path, who, moment in (("/tv/KRTV", "tv", "finished"), ("/play/KRTV", 1, "holding")):
        page = tab.show(tag, path, room_at(moment), who)
        page.evaluate(FIND_NAMES, NAMES)
        families = drawn_in(page)
        assert len(families) >= len(NAMES)
        assert [each for each in families if len(each) > 1] == []


def test_a_name_that_mixes_two_is_noticed(tab):
    page = tab.show(ENGLISH.tag, "/")
    page.evaluate(WRITE, "Nguyễn")
    assert [len(each) for each in drawn_in(page)] == [2, 2]


@pytest.mark.parametrize(("name", "family"), [("José", "Fredoka"), ("Łukasz", "Arial")])
def test_a_name_in_the_menu_is_in_the_page_s_font_if_that_can_write_it(tab, name, family):
    page = tab.show(ENGLISH.tag, "/play/KRTV?open=menu", room_at("holding"), NAMES.index(name))
    field = page.locator(f'.field[value="{name}"]').first
    assert field.evaluate("field => getComputedStyle(field).fontFamily").startswith(family)
