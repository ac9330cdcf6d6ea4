"""The page: its opening, its sections and its ways out."""

from collections.abc import Iterator
from functools import lru_cache

from playnine.i18n import Joined, Message, Words, _, ngettext, pgettext
from playnine.rules import Options
from playnine.web.pages.common import Link, as_tv, tab_title
from playnine.web.screens.parts import Page, Piece
from playnine.web.words.game import RULE_NAMES

from .examples import Examples, rules_in_force, rules_on_offer
from .house import HouseRule, house_rule
from .playing import Overview, deal, ending, overview, ready_golf, turns
from .scoring import scoring
from .tips import tips

GUIDES_REMEMBERED = 32
_WAYS_BACK = {"play": _("Back to the game"), "tv": _("Back to the table"), "join": _("Back to joining")}


class RulesAtTable(Piece):
    template = "howto/in_force.html"
    rules: tuple[HouseRule, ...]


class RulesOnOffer(Piece):
    template = "howto/on_offer.html"
    rules: tuple[HouseRule, ...]


class Guide(Piece):
    """All that depends on the options alone."""

    template = "howto/guide.html"
    goal: Words
    # For one table: how it plays, and its house rules.
    manner: Words | None
    in_force: tuple[HouseRule, ...]
    overview: Overview
    # The id and the label of each section to jump to.
    contents: tuple[tuple[str, Words], ...]
    sections: tuple[Piece, ...]


class RulesPage(Page):
    template = "howto/page.html"
    guide: Guide
    way_back: Link
    links: tuple[Link, ...] = ()
    title: Words = tab_title(_("How to play"))
    # The path of the frame that keeps this browser's seats present, if it has any.
    pulse: str | None = None


def standard_rules(seated_at: str | None = None) -> RulesPage:
    """With every house rule on offer. `seated_at` is the code of the table to stay present at."""
    pulse = f"/play/{seated_at}/pulse" if seated_at else None
    return RulesPage(_guide(Options(), at_table=False), Link(_("Play now"), "/"), pulse=pulse)


def rules_at_table(code: str, options: Options, back_to: str, *, is_seated: bool = False) -> RulesPage:
    """That table's rules and no others. `back_to` is the screen that was left: "play", "tv" or "join"."""
    other_screen = Link(_("Play from this device"), f"/play/{code}") if back_to == "tv" else as_tv(code)
    return RulesPage(
        _guide(options, at_table=True),
        Link(_WAYS_BACK[back_to], f"/{back_to}/{code}"),
        (other_screen, Link(_("All the house rules"), "/rules#house")),
        pulse=f"/play/{code}/pulse" if is_seated else None,
    )


@lru_cache(GUIDES_REMEMBERED)
def _guide(options: Options, *, at_table: bool) -> Guide:
    examples = Examples(options)
    explained = rules_in_force(options) if at_table else rules_on_offer()
    rules = tuple(house_rule(name, its_examples) for name, its_examples in explained.items())
    sections: list[Piece] = [deal(examples), turns(examples), ending(examples)]
    if options.ready_golf:
        sections.insert(1, ready_golf(options))
    sections.append(scoring(examples, at_table=at_table))
    if at_table and rules:
        sections.append(RulesAtTable(rules))
    sections.append(tips(examples))
    if not at_table:
        sections += ready_golf(options), RulesOnOffer(rules)
    # Translators: the names of house rules follow.
    manner: Words = _("This table plays with:") if rules else _("This table plays the standard game.")
    if options.ready_golf:
        manner = Joined(
            (_("<b>Ready golf:</b> everybody takes their turn at once."), *([manner] if rules else []))
        )
    return Guide(
        goal=_goal(options),
        manner=manner if at_table else None,
        in_force=rules if at_table else (),
        overview=overview(examples),
        contents=tuple(_contents(options, has_house_rules=bool(rules), at_table=at_table)),
        sections=tuple(sections),
    )


def _goal(options: Options) -> Message:
    if options.match_points:
        return ngettext(
            "Low holes earn points, and most points after {n} hole wins.",
            "Low holes earn points, and most points after {n} holes wins.",
            options.holes,
        )
    return ngettext(
        "The lowest total after {n} hole wins.", "The lowest total after {n} holes wins.", options.holes
    )


def _contents(options: Options, *, has_house_rules: bool, at_table: bool) -> Iterator[tuple[str, Message]]:
    yield "deal", _("The deal")
    if options.ready_golf:
        yield "ready-golf", RULE_NAMES["ready_golf"]
    yield "turn", _("A turn")
    if options.play_out:
        yield "ending", _("Ending a hole")
    else:
        yield "skip", pgettext("heading", "Skip")
        yield "ending", _("Going out")
    yield "scoring", pgettext("heading", "Scoring")
    yield "tips", _("Tips")
    yield "summary", _("In short")
    if not at_table:
        yield "ready-golf", RULE_NAMES["ready_golf"]
    if has_house_rules:
        yield "house", _("House rules")
