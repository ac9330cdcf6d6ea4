"""How a grid scores, and who wins."""

from playnine.i18n import Joined, Message, Words, _, ngettext, pgettext
from playnine.rules import Options
from playnine.rules.scoring import BONUSES
from playnine.web.screens.parts import Piece

from .examples import Examples
from .pictures import GridPicture, ScoredPicture, grid_picture, scored_picture


class ScoringSection(Piece):
    template = "howto/scoring.html"
    cancelling: Words
    columns: ScoredPicture
    side_by_side: ScoredPicture
    earning: Words
    bonus: ScoredPicture
    two_bonuses: ScoredPicture
    quiz: GridPicture
    answer: ScoredPicture
    winning: Words


def scoring(examples: Examples, *, at_table: bool) -> ScoringSection:
    options = examples.options
    kept, cancels = pgettext("under a column", "kept"), pgettext("under a column", "cancels")
    adds_up = pgettext("under a column", "adds up")
    return ScoringSection(
        cancelling=_("Three equal cards cancel, however big, but two out of three do not.")
        if options.three_rows
        else _("Two equal cards cancel, however big."),
        columns=scored_picture(examples, "columns", (kept, cancels, adds_up, adds_up)),
        side_by_side=scored_picture(examples, "side_by_side", (adds_up,) * 4),
        earning=_(
            "Match the same number in more than one column, anywhere in your grid: 2 columns earn "
            "<b>{two}</b>, 3 columns earn <b>{three}</b>, 4 columns earn <b>{four}</b>.",
            two=BONUSES[2],
            three=BONUSES[3],
            four=BONUSES[4],
        ),
        bonus=scored_picture(examples, "bonus"),
        two_bonuses=scored_picture(examples, "two_bonuses"),
        quiz=grid_picture(examples.grid("quiz"), options),
        answer=scored_picture(examples, "quiz"),
        winning=Joined(_winning(options, at_table)),
    )


def _winning(options: Options, at_table: bool) -> tuple[Message, ...]:
    return (
        ngettext("This game is {n} hole.", "This game is {n} holes.", options.holes)
        if at_table
        else _("A game is 9, 6 or 3 holes, as the host likes."),
        _("Each hole pays <a>match points</a>, and <b>most points wins</b>.", href="#rule-match_points")
        if options.match_points
        else _("The scores add up, and <b>the lowest total wins</b>."),
        _(
            "A tie for the win goes to <a>sudden death</a>; other ties share the place.",
            href="#rule-sudden_death",
        )
        if options.sudden_death
        else _("Players who tie share the place."),
        _("Somebody who turns up late is dealt in on the next hole, starting on the table’s average."),
        _("Somebody who leaves and returns keeps their scores. A missed hole counts as the table’s worst."),
    )
