from gettext import NullTranslations

from playnine.i18n import Percent, Rounded, _
from playnine.i18n.language import ENGLISH, Language


def test_a_link_leads_to_the_value_href_and_a_message_cannot_name_another_address():
    assert ENGLISH.html(_("<a>Go</a>", href='#a"b')) == '<a href="#a&#34;b">Go</a>'
    assert "<a" not in ENGLISH.html(_('<a href="/elsewhere">Go</a>', href="#a"))


def test_a_rounded_figure_has_the_language_s_own_point():
    assert ENGLISH.text(Rounded(-5.04)) == "−5.0"
    assert Language("de", NullTranslations()).text(Rounded(5.26)) == "5,3"


def test_a_percentage_is_written_in_the_language_s_own_way():
    assert ENGLISH.text(Percent(0.416)) == "42%"
    assert Language("de", NullTranslations()).text(Percent(0.416)) == "42\N{NO-BREAK SPACE}%"
