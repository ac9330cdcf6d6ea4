"""Each house rule in full, with an example."""

from collections.abc import Callable, Iterator

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Ordinal, Words, _, ngettext, pgettext
from playnine.i18n.language import figure
from playnine.web.screens.cards import Face, face_of
from playnine.web.screens.parts import Piece
from playnine.web.words.cards import a_number, action_title
from playnine.web.words.game import RULE_LINES, RULE_NAMES

from .examples import Examples
from .pictures import (
    ExamplePlayer,
    Paragraph,
    PilePicture,
    choice_picture,
    deck_picture,
    finish_picture,
    pile_picture,
    player,
    scored_picture,
)


class HouseRule(Frozen):
    # Its field in the lobby's form.
    name: str
    title: Words
    summary: Words
    explanation: tuple[Piece, ...]


class Flags(Piece):
    template = "howto/pictures/flags.html"
    holes: range


class Openers(Piece):
    template = "howto/pictures/openers.html"
    by_hole: tuple[ExamplePlayer, ...]


class Figures(Piece):
    """A row for each player, whose last figure stands out."""

    template = "howto/pictures/figures.html"
    headings: tuple[Words, ...]
    rows: tuple[tuple[ExamplePlayer, tuple[Words, ...], Words], ...]


class Actions(Piece):
    """Each action card, the card that it is played on, and what that becomes."""

    template = "howto/pictures/actions.html"
    plays: tuple[tuple[PilePicture, Face, Face], ...]


def house_rule(name: str, examples: Examples) -> HouseRule:
    is_length = name == "holes"
    return HouseRule(
        name,
        _("Any length") if is_length else RULE_NAMES[name],
        _("From 1 hole to 18.") if is_length else RULE_LINES[name],
        tuple(_EXPLANATIONS[name](examples)),
    )


def _paragraph(*sentences: Words | None) -> Paragraph:
    return Paragraph(Joined(tuple(filter(None, sentences))))


def _holes(examples: Examples) -> Iterator[Piece]:
    holes = examples.options.holes
    yield Paragraph(_("A game can be anything from 1 to 18 holes. Here it is {holes}.", holes=holes))
    yield Flags(range(1, holes + 1))


def _rotate(examples: Examples) -> Iterator[Piece]:
    yield Paragraph(
        _(
            "Each hole is opened by the seat after the last opener. Going first is a real edge: in "
            "simulation a fixed opener wins 63% of two-player games and 40% of four-player games. Taking "
            "turns evens that out."
        )
    )
    yield Openers(tuple(map(player, (0, 1, 2, 0))))


def _big_deck(examples: Examples) -> Iterator[Piece]:
    deck = examples.deck()
    yield Paragraph(
        ngettext(
            "Any table plays with the deck meant for seven or eight players: {n} card, with half as many "
            "again of every number.",
            "Any table plays with the deck meant for seven or eight players: {n} cards, with half as many "
            "again of every number.",
            deck.size,
        )
    )
    yield deck_picture(list(deck.copies.items())[:4], examples.options)


def _match_points(examples: Examples) -> Iterator[Piece]:
    awards = examples.awards
    yield _paragraph(
        ngettext(
            "Each hole pays {n} point for the lowest score, {second} for the second lowest and, as a "
            "consolation, {last} for the highest.",
            "Each hole pays {n} points for the lowest score, {second} for the second lowest and, as a "
            "consolation, {last} for the highest.",
            awards[0][1],
            second=awards[1][1],
            last=awards[-1][1],
        ),
        _(
            "Most points wins. You get the best award that you qualify for, and equal scores share the "
            "better place: if two tie for lowest, nobody is second."
        ),
    )
    yield Figures(
        (_("Player"), _("Strokes"), _("Points")),
        tuple((player(index), (figure(strokes),), points) for index, (strokes, points) in enumerate(awards)),
    )


def _strict_discard(examples: Examples) -> Iterator[Piece]:
    yield Paragraph(
        _(
            "A card taken from the discard pile may only replace a face-up card. A card from the deck is "
            "not held to that."
        )
    )
    taken = pgettext("under a card", "Taken")
    yield choice_picture(examples.choice("midway", "4", taken=True), examples.options, taken)


def _play_out(examples: Examples) -> Iterator[Piece]:
    yield Paragraph(
        _(
            "Nobody goes out, and there is no Skip. The hole runs until every grid is face up, or to the "
            "end of the turn that draws the deck’s last card: there is no reshuffle. With nothing left face "
            "down you still take turns, and may throw a drawn card away without a flip."
        )
    )
    yield finish_picture(examples)


def _action_cards(examples: Examples) -> Iterator[Piece]:
    options = examples.options
    yield Paragraph(
        _(
            "A 0, 1 or 2 in your hand can be swapped in as usual, or played on one of your face-up cards, "
            "which ends your turn. A <b>Mulligan</b> makes it 0, an <b>Eagle</b> takes 1 off and a "
            "<b>Birdie</b> takes 2 off, down to −5 at best. The new number scores and matches, until the "
            "card is swapped out. The action card is set aside for the hole."
        )
    )
    yield Actions(
        tuple(
            (
                pile_picture(played, options, action_title(played.value)),
                face_of(before, options),
                face_of(after, options),
            )
            for played, before, after in examples.actions
        )
    )
    yield _paragraph(
        _("A 12 is <b>Out of Bounds</b>."),
        _("It may only go in a column that shows a 12 or a wild; with none, you cannot take it.")
        if options.wilds
        else _("It may only go in a column that shows a 12; with none, you cannot take it."),
    )
    yield choice_picture(examples.choice("with_twelve", "12"), options)


def _wilds(examples: Examples) -> Iterator[Piece]:
    yield _paragraph(
        _(
            "Four wilds join the deck. Swap one in and name its value, from −5 to 12: the best is "
            "offered first."
        ),
        _("Or play it as any action card.") if examples.options.action_cards else None,
        _(
            "A wild that you turn up stays unnamed, and becomes whatever is best for you when the hole is "
            "scored. Swapped out, it is wild again."
        ),
    )
    # Translators: "it" is the wild card in the picture, and {card} is such as "an 8".
    yield Paragraph(_("Here it does most good as {card}.", card=a_number(examples.best_name)))
    yield scored_picture(examples, "with_wild")


def _old_edition(examples: Examples) -> Iterator[Piece]:
    options = examples.options
    yield _paragraph(
        _(
            "Four each of <b>Joker</b> (−3), <b>Ace</b> (0), <b>King</b> (0), <b>Jack</b> (10) and "
            "<b>Queen</b> (10) join the deck. They match by value, so a Jack matches a Queen or a 10."
        ),
        # Translators: "they" are the Jokers, Aces, Kings, Jacks and Queens.
        _("They are never action cards.") if options.action_cards else None,
    )
    yield scored_picture(examples, "with_courts")
    yield Paragraph(
        _(
            "A Jack or Queen may only go in a column that shows a Jack, a Queen or a wild; with none, you "
            "cannot take it."
        )
        if options.wilds
        else _(
            "A Jack or Queen may only go in a column that shows a Jack or a Queen; with none, you cannot "
            "take it."
        )
    )
    yield choice_picture(examples.choice("with_queen", "J"), options)


def _three_rows(examples: Examples) -> Iterator[Piece]:
    yield Paragraph(
        _(
            "Three rows of four, from the big deck, for six players at most. You turn up three to begin. "
            "A column cancels only when all three match. The bonuses are the same."
        )
    )
    yield scored_picture(examples, "columns")


def _sudden_death(examples: Examples) -> Iterator[Piece]:
    yield Paragraph(
        _(
            "Players tied for the win play on, a hole at a time, until one of them has the lowest score. "
            "The others watch. Extra holes change no total."
        )
    )
    was, ends = pgettext("place before an extra hole", "Was"), pgettext("place after an extra hole", "Ends")
    yield Figures(
        (_("Player"), was, _("Extra hole"), ends),
        tuple(
            (player(index), (Ordinal(before), "–" if strokes is None else figure(strokes)), Ordinal(after))
            for index, (before, strokes, after) in enumerate(examples.play_off)
        ),
    )


_EXPLANATIONS: dict[str, Callable[[Examples], Iterator[Piece]]] = {
    "holes": _holes,
    "rotate": _rotate,
    "big_deck": _big_deck,
    "match_points": _match_points,
    "strict_discard": _strict_discard,
    "play_out": _play_out,
    "action_cards": _action_cards,
    "wilds": _wilds,
    "old_edition": _old_edition,
    "three_rows": _three_rows,
    "sudden_death": _sudden_death,
}
