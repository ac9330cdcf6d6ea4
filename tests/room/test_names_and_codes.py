from itertools import combinations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playnine.common.refusals import Refused
from playnine.room.codes import LETTERS, new_code, tidy_code
from playnine.room.people.names import are_alike, likeness, tidy_name

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name",
    [
        "Ann",
        "Zoë O'Neil",
        "李雷",
        "نور",
        "می\u200cنا",
        "👨‍👩‍👧‍👦" * 20,
        "🇳🇿" * 20,
        SCOTLAND,
        "क्षत्रिय",
        "<b>&",
    ],
)
def test_a_name_in_any_script_is_kept(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \u00a0 Lee ", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAnn", "Ann"),
        ("A\x00nn\r\nLee", "Ann Lee"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert tidy_name(typed) == name


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        *((blank, "name_empty") for blank in ("", "  ", "\u200b\u200d", "\u3164", "\u2800", "\ufe0f")),
        ("x" * 21, "name_too_long"),
        ("👍🏽" * 21, "name_too_long"),
        ("a" + "\u0316" * 30, "name_too_ornate"),
    ],
)
def test_a_bad_name_is_refused(typed, reason):
    with pytest.raises(Refused, match=reason):
        tidy_name(typed)


@pytest.mark.parametrize(
    "twin", ["ANN LEE", "annlee", "An\u200dn Lee", "Ａｎｎ Ｌｅｅ", "Ann\u3164Lee\ufe0f"]
)
def test_names_that_look_alike_are_alike(twin):
    assert likeness(tidy_name(twin)) == likeness("Ann Lee")


def test_a_turkish_name_is_the_same_in_either_case():
    assert likeness("İpek") == likeness("ipek") == likeness("İPEK") != likeness("Ïpek")
    assert likeness("Işık") == likeness("ışık")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        *(("D'Arcy", f"D{mark}Arcy") for mark in "’‘ʼ´`′＇"),
        *(("Mary-Jo", f"Mary{dash}Jo") for dash in "‐‑–—−"),
        ('Al "Ace"', "Al “Ace”"),
        ("Anna", "\u0410nn\u0430"),
        ("KATE", "\u039a\u0391\u03a4\u0395"),
        ("Zoë", "Z\u043e\u0451"),
        ("Eva", "E\u03bda"),
        ("Bill", "BiII"),
        ("вера", "ВЕРА"),
        ("عل\u064a", "عل\u06cc"),
        ("محمد", "مح\u0640مد"),
        ("\u30ab\u30ca", "\u529b\u30ca"),
        ("ルーシー", "ﾙｰｼｰ"),
    ],
)
def test_names_that_a_person_cannot_tell_apart_are_one_name(one, other):
    assert are_alike(tidy_name(one), tidy_name(other))


def test_different_names_are_not():
    names = (
        "Zoe,Zoë,Zoe 2,👍,👍🏽,José,Jose,Ian,Lan,Ali,All,Darcy,D'Arcy,Нина,Nina,Йен,Иен,カナ,ガナ,李雷,李蕾"
    )
    assert [pair for pair in combinations(names.split(","), 2) if are_alike(*pair)] == []


@given(st.text(max_size=12))
def test_tidying_twice_changes_nothing(typed):
    name = tidy_name(f"x{typed}")
    assert tidy_name(name) == name


@pytest.mark.parametrize(
    "typed",
    [
        *("krtv", " K R T V ", "Kr-tv.", "ｋｒｔｖ", "KRTV\u200b\n", "“KRTV”", "KRTV%20", "ķřtv"),
        *("\u041aR\u0422V", "\u03bar\u03c4v", "Code: krtv", "The code is KRTV, see you there!"),
        *(
            "http://192.168.1.20:8000/join/KRTV",
            "HTTPS://GOLF.TEST/JOIN/KRTV/",
            "golf.test/tv/krtv?from=chat",
        ),
        *("Join us: <https://bcdf.test/nine/join/KRTV>.", "https://bcdf.test/KRTV", "/join/KRTV"),
        *("https%3A%2F%2Fgolf.test%2Fjoin%2FKRTV", "https://golf.test/scorecard/KRTV.csv"),
    ],
)
def test_a_code_is_read_however_it_is_typed(typed):
    assert tidy_code(typed) == "KRTV"


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        # Russian and Greek keyboards, in either case.
        *(("ВСКМ", "BCKM"), ("нртх", "HPTX"), ("ΒΖΝΧ", "BZNX"), ("κμρτ", "KMPT")),
        # What Japanese and Chinese input methods make of the keys.
        *(("ＫＲ\u3000ＴＶ", "KRTV"), ("k'r't'v", "KRTV"), ("っｋｔｖ", "KKTV"), ("ｂっっｔ", "BTTT")),
        *(("ｋんｔｖ", "KNTV"), ("ｋんｖ", "KNNV"), ("ｋｒｔｎ", "KRTN"), ("コードはKRTVです", "KRTV")),
        ("代码是KRTV，快来", "KRTV"),
        # Pasted from right-to-left text.
        *(("\u200fKR\u200eTV\u061c", "KRTV"), ("\u2066KRTV\u2069", "KRTV"), ("الرمز وKRTV", "KRTV")),
        ("انضم: https://golf.test/join/\u202aKRTV\u202c", "KRTV"),
        ("https://golf.test/join/KRTVで参加", "KRTV"),
    ],
)
def test_a_code_is_read_from_any_keyboard(typed, code):
    assert tidy_code(typed) == code


def test_one_digit_is_the_letter_that_it_looks_like():
    assert [tidy_code(typed) for typed in ("PQ5K", "8CDF", "2568")] == ["PQSK", "BCDF", None]


@pytest.mark.parametrize(
    "typed",
    ["", "KRT", "KRTVKR", "KR7V", "ЖRTV", "KRTV or PQSK", "/join/KRTV /join/PQSK", "https://bcdf.test/"],
)
def test_what_cannot_be_a_code_is_not(typed):
    assert tidy_code(typed) is None


def test_codes_are_consonants_that_suggest_no_word():
    codes = [new_code(Random(seed)) for seed in range(3000)]
    assert set("".join(codes)) == set(LETTERS)
    assert not [code for code in codes if "FCK" in code or "SX" in code]
