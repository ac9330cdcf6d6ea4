"""How to play, on the page and in the docs, against the rules package."""

import re
from dataclasses import fields, replace
from pathlib import Path

import pytest

from playnine.rules import HOUSE_RULES, Move, Options, Verb, card, price, score
from playnine.rules.ending import may_skip
from playnine.rules.placement import placements
from playnine.web.howto.examples import Examples
from tests.support.gallery import EVERY_RULE
from tests.support.scenes import Site, lobby, scene

TABLES = {"standard": {}, "every rule": EVERY_RULE, **{rule: {rule: True} for rule in HOUSE_RULES}}
each_table = pytest.mark.parametrize("options", TABLES.values(), ids=TABLES)
DOC = (Path(__file__).parents[2] / "docs/rules.md").read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return Site(tmp_path_factory.mktemp("rules"))


def rules_of(site, **options):
    site.put(lobby(2, **options))
    page = site.browser().get("/rules/KRTV")
    assert page.status == 200
    return page


def numbers(text):
    return [int(number) for number in re.findall(r"-?\d+", text.replace("−", "-"))]


def shown(elements):
    return [numbers(element.text)[0] for element in elements]


def explained(page):
    return [tile["id"].removeprefix("rule-") for tile in page.soup.select("[id^=rule-]")]


@pytest.mark.sweep
@each_table
def test_every_example_shows_the_score_of_the_cards_drawn(site, options):
    examples = rules_of(site, **options).soup.select("[data-score]")
    assert len(examples) >= 6
    for example in examples:
        values = shown(example.select(".card > b"))
        assert len(values) == Options(**options).slots
        assert shown(example.select(".total b")) == [score(values)]
        assert sum(shown(example.select(".prices b, .total .tag"))) == score(values)


@each_table
def test_the_examples_show_what_their_captions_say(options):
    examples = Examples(Options(**options))

    def matched(name):
        return [column.matched for column in price(examples.grid(name)).columns]

    def bonus_columns(name):
        return [bonus.columns for bonus in price(examples.grid(name)).bonuses]

    assert matched("columns") == [-5, 9, None, None]
    assert matched("side_by_side") == [None] * 4
    assert matched("with_courts") == [-3, 10, 0, None]
    assert [bonus_columns(name) for name in ("bonus", "two_bonuses", "quiz")] == [[2], [2, 2], [3]]
    assert price(examples.pairing_swap.after).columns[0].matched == examples.pairing_swap.held.value
    assert examples.grid("dealt").count(None) == examples.options.slots - examples.options.opening_flips
    assert None not in examples.grid("out")


@each_table
def test_the_moves_drawn_are_legal(options):
    examples = Examples(Options(**options))
    for turn in (examples.pairing_swap, examples.lowering_swap):
        assert Move(Verb.SWAP, turn.slot) in placements(examples.options, turn.before, turn.held, taken=True)
    assert examples.flip.before[examples.flip.slot] is None
    assert may_skip(replace(examples.options, play_out=False), examples.skip.before)


@pytest.mark.parametrize(
    ("rule", "slots"), [("strict_discard", [0, 1, 2, 4]), ("action_cards", [0, 4]), ("old_edition", [1, 5])]
)
def test_a_restricted_card_has_its_places_ringed(site, rule, slots):
    cards = rules_of(site, **{rule: True}).soup.select(f"#rule-{rule} [data-allowed] .grid .card")
    assert [slot for slot, each in enumerate(cards) if "ringed" in each["class"]] == slots


def test_the_house_rules_figures():
    examples = Examples(Options(**EVERY_RULE))
    assert [action.after for action in examples.actions] == [card("11>0"), card("8>7"), card("5>3")]
    assert [points for _, points in examples.awards] == [5, 3, 0, 1]
    assert [(line.place_before, line.place) for line in examples.play_off] == [(1, 2), (1, 1), (3, 3)]
    assert examples.best_name == 8


def test_the_general_page_offers_all_eleven_house_rules_with_pictures(site):
    page = site.browser().get("/rules")
    assert explained(page) == ["holes", *HOUSE_RULES]
    assert all(tile.select(".picture") for tile in page.soup.select("[id^=rule-]"))
    assert "unofficial, and not connected with the card game’s publisher" in page.text


@pytest.mark.sweep
@each_table
def test_a_table_s_page_explains_its_house_rules_and_no_others(site, options):
    page = rules_of(site, **options)
    assert explained(page) == list(options)
    for rule, word in {"wilds": "wild", "action_cards": "action card", "old_edition": "Queen"}.items():
        assert (word in page.text) == (rule in options)


@pytest.mark.parametrize(
    ("options", "standard", "instead"),
    [
        ({"holes": 1}, "9 holes", "after 1 hole wins"),
        ({"holes": 14}, "9 holes", "anything from 1 to 18 holes"),
        ({"rotate": True}, "The first seat opens every hole", "opened by the next seat"),
        ({"big_deck": True}, "108", "The deck has 162 cards."),
        ({"match_points": True}, "owest total", "most points wins"),
        ({"strict_discard": True}, "face up or face down", "only one that is face up"),
        ({"play_out": True}, "skip", "there is no Skip"),
        ({"play_out": True}, "last turn", "until every grid is face up"),
        ({"play_out": True}, "shuffled into a new deck", "no reshuffle"),
        ({"action_cards": True}, "must be swapped in", "or played as an action card"),
        ({"wilds": True}, "108", "112 cards, or 166"),
        ({"old_edition": True}, "108", "128 cards, or 182"),
        ({"three_rows": True}, "two rows", "12 cards face down, in three rows"),
        ({"three_rows": True}, "pair", "two out of three do not"),
        ({"sudden_death": True}, "Players who tie share the place", "goes to sudden death"),
    ],
)
def test_a_house_rule_replaces_the_sentences_that_it_overrides(site, options, standard, instead):
    usual, changed = rules_of(site).text, rules_of(site, **options).text
    assert standard in usual
    assert instead not in usual
    assert standard not in changed
    assert instead in changed


@pytest.mark.sweep
@each_table
def test_links_within_the_page_lead_somewhere_and_sentences_are_spaced(site, options):
    page = rules_of(site, **options)
    targets = {link["href"][1:] for link in page.soup.select("a[href^='#']")}
    assert targets
    assert targets <= {element["id"] for element in page.soup.select("[id]")}
    assert [p.text for p in page.soup.select("p") if re.search(r"[a-z][.,][A-Za-z]", p.text)] == []


@pytest.mark.parametrize(
    ("player", "came_from", "back"),
    [
        (0, "/play/KRTV", "/play/KRTV"),
        (0, None, "/play/KRTV"),
        (0, "/tv/KRTV?reload=on", "/tv/KRTV"),
        ("tv", None, "/tv/KRTV"),
        (None, "/join/krtv", "/join/KRTV"),
        (None, "/join", "/join/KRTV"),
    ],
)
def test_the_way_back_is_to_the_screen_that_was_left(site, player, came_from, back):
    site.put(scene("opening", 2, hole=1))
    headers = {"Referer": f"http://localhost{came_from}"} if came_from else {}
    page = site.browser(player).request("GET", "/rules/KRTV", headers=headers)
    assert page.soup.select_one("header .button")["href"] == back


def test_an_unknown_table_has_no_rules(site):
    page = site.browser().get("/rules/ZZZZ")
    assert page.status == 404
    assert "no table with the code ZZZZ" in page.alert


def test_the_reference_s_examples_are_scored_rightly():
    rows = [line.split("|")[1:-1] for line in DOC.splitlines() if re.match(r"\| −?\d", line)]
    assert rows
    for top, bottom, columns, bonuses, total in rows:
        pricing = price(tuple(map(card, numbers(top + bottom))))
        assert numbers(columns) == [column.strokes for column in pricing.columns]
        assert numbers(bonuses) == [bonus.strokes for bonus in pricing.bonuses]
        assert numbers(total) == [pricing.total]


def test_the_reference_names_every_option_s_field():
    in_the_table = re.findall(r"^\| [^|]+ \| `(\w+)` \|", DOC, re.M)
    in_the_text = re.findall(r"\[field\]\(\S+\)\s`(\w+)`", DOC)
    assert in_the_table + in_the_text == [field.name for field in fields(Options)]
