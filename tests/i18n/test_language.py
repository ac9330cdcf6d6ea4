from gettext import NullTranslations

import pytest

from playnine.i18n import Joined, Percent, Rounded, Styled, _
from playnine.i18n.language import ENGLISH, Language
from tests.support.scenes import Site


def test_a_link_leads_to_the_value_href_and_a_message_cannot_name_another_address():
    assert ENGLISH.html(_("<a>Go</a>", href='#a"b')) == '<a href="#a&#34;b">Go</a>'
    assert "<a" not in ENGLISH.html(_('<a href="/elsewhere">Go</a>', href="#a"))


def test_a_rounded_figure_has_the_language_s_own_point():
    assert ENGLISH.text(Rounded(-5.04)) == "−5.0"
    assert Language("de", NullTranslations()).text(Rounded(5.26)) == "5,3"


def test_a_percentage_is_written_in_the_language_s_own_way():
    assert ENGLISH.text(Percent(0.416)) == "42%"
    assert Language("de", NullTranslations()).text(Percent(0.416)) == "42\N{NO-BREAK SPACE}%"


@pytest.mark.parametrize("tag", ["ja", "zh-Hans"])
def test_no_space_follows_a_wide_stop_but_labels_are_still_kept_apart(tag):
    language = Language(tag, NullTranslations())
    assert language.text(Joined(("一。", Styled("二。", "loud"), "三。"))) == "一。二。三。"
    assert language.text(Joined(("一", "+2"))) == "一 +2"
    assert language.text(Joined(("一。", "二"), " · ")) == "一。 · 二"
    assert language.html(Joined(("<", ">"))) == "&lt; &gt;"
    assert language.text(Joined(())) == ""


def test_the_japanese_rules_have_no_space_between_sentences(tmp_path):
    text = "\n".join(each.text for each in Site(tmp_path).browser().get("/rules?lang=ja").soup.select("p"))
    assert "。" in text
    assert "。 " not in text
