"""Each award's title, and the reason for it."""

from collections.abc import Callable

from playnine.i18n import Message, _, ngettext, pgettext
from playnine.moments.awards import Award, AwardKind

_KIND = AwardKind
_WORDS: dict[AwardKind, tuple[Message, Callable[[int], Message]]] = {
    # Translators: awards are playful and kind, and may go to anybody. A reason is a caption with no subject.
    _KIND.BEST_HOLE: (pgettext("award", "Shot of the day"), lambda n: _("A hole of {score}", score=n)),
    _KIND.COMEBACK: (
        pgettext("award", "Comeback kid"),
        lambda n: ngettext("Climbed {n} place", "Climbed {n} places", n),
    ),
    _KIND.TIPSTER: (
        # Translators: somebody who predicts winners.
        pgettext("award", "Best tipster"),
        lambda n: ngettext("{n} right prediction", "{n} right predictions", n),
    ),
    _KIND.STREAK: (
        # Translators: having one success after another.
        pgettext("award", "On a roll"),
        lambda n: ngettext("Lowest on {n} hole in a row", "Lowest on {n} holes in a row", n),
    ),
    _KIND.ACES: (
        pgettext("award", "Sharpshooter"),
        lambda n: ngettext("{n} hole-in-one", "{n} holes-in-one", n),
    ),
    _KIND.BONUS: (
        pgettext("award", "Bonus hunter"),
        lambda n: ngettext("{n} stroke off in bonuses", "{n} strokes off in bonuses", n),
    ),
    _KIND.HOLES_TAKEN: (
        # Translators: each hole of a golf course has a flag.
        pgettext("award", "Flag collector"),
        lambda n: ngettext("Lowest on {n} hole", "Lowest on {n} holes", n),
    ),
    _KIND.PAIRS: (
        # Translators: a pun: somebody who brings couples together, and who matches cards.
        pgettext("award", "Matchmaker"),
        lambda n: ngettext("{n} matched column", "{n} matched columns", n),
    ),
    _KIND.WENT_OUT: (
        pgettext("award", "First to the clubhouse"),
        lambda n: ngettext("Went out on {n} hole", "Went out on {n} holes", n),
    ),
    _KIND.BOUNCE_BACK: (
        # Translators: a bunker is a sand trap. The player followed a bad hole with a much better one.
        pgettext("award", "Out of the bunker"),
        lambda n: ngettext("{n} stroke better in one hole", "{n} strokes better in one hole", n),
    ),
    _KIND.STRONG_FINISH: (
        pgettext("award", "Grand finale"),
        lambda n: _("Lowest on the last hole, with {score}", score=n),
    ),
    _KIND.FAST_START: (
        pgettext("award", "Early bird"),
        lambda n: _("Lowest on the first hole, with {score}", score=n),
    ),
    _KIND.FRONT_RUNNER: (
        pgettext("award", "Pacesetter"),
        lambda n: ngettext("In first place for {n} hole", "In first place for {n} holes", n),
    ),
    _KIND.STEADY: (
        pgettext("award", "Steady hands"),
        # Translators: {spread} is the strokes between the player's best hole and worst.
        lambda n: _("Every hole within {spread}", spread=n) if n else _("The same on every hole"),
    ),
    _KIND.BELOW_ZERO: (
        # Translators: a pun: calm, and below freezing.
        pgettext("award", "Ice cool"),
        lambda n: ngettext("{n} hole below zero", "{n} holes below zero", n),
    ),
    _KIND.CHAMPION: (pgettext("award", "Top of the card"), lambda n: _("Finished in first place")),
    _KIND.GIANT_KILLER: (
        pgettext("award", "Giant tamer"),
        lambda n: ngettext("Beat the winner on {n} hole", "Beat the winner on {n} holes", n),
    ),
    _KIND.WARMING_UP: (
        pgettext("award", "Just warming up"),
        lambda n: ngettext(
            "{n} stroke better in the second half", "{n} strokes better in the second half", n
        ),
    ),
    _KIND.RUNNER_UP: (pgettext("award", "Silver putter"), lambda n: _("Finished in second place")),
    _KIND.SAME_AGAIN: (pgettext("award", "Encore"), lambda n: _("A repeated score of {score}", score=n)),
    _KIND.GOOD_COMPANY: (
        # Translators: from "great minds think alike".
        pgettext("award", "Great minds"),
        lambda n: ngettext("Level with a rival on {n} hole", "Level with a rival on {n} holes", n),
    ),
    _KIND.LATE_ARRIVAL: (pgettext("award", "Special guest"), lambda n: _("Joined on hole {hole}", hole=n)),
    _KIND.PERSONAL_BEST: (
        pgettext("award", "One for the album"),
        lambda n: _("A best hole of {score}", score=n),
    ),
    _KIND.GOOD_SPORT: (pgettext("award", "Good sport"), lambda n: _("There at the finish")),
}


def award_title(award: Award) -> Message:
    return _WORDS[award.kind][0]


def award_reason(award: Award) -> Message:
    return _WORDS[award.kind][1](award.figure)
