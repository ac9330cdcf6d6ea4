"""What the caddie's review says of one player's hole."""

from playnine.bots.caddie import Regret, Review
from playnine.i18n import Message, Percent, Rounded, _

UNREADABLE = _("The moves of this hole could not be read, so there is no review.")


def verdict_words(review: Review) -> Message:
    if review.regret:
        return _cost(review.regret)
    if not review.choices:
        return _("You made no choice of your own in this hole’s turns, so there is nothing to review.")
    if review.stood_in:
        return _("The caddie made some of your moves. None of your own was much worse than its choice.")
    return _("<b>Well played.</b> No choice of yours was much worse than the caddie’s.")


def _cost(regret: Regret) -> Message:
    if regret.chances is None:
        # Translators: the figure always has one decimal place: "1.0", "2.5".
        return _(
            "Your costliest choice gave away about <b>{figure} strokes</b>, "
            "judged on what you could see then.",
            figure=Rounded(regret.strokes),
        )
    advised, played, of_the_hole = regret.chances
    if of_the_hole:
        sentence = _(
            "Your costliest choice cut your chance of winning the hole from about <b>{advised}</b> "
            "to <b>{played}</b>, judged on what you could see then."
        )
    else:
        sentence = _(
            "Your costliest choice cut your chance of winning the game from about <b>{advised}</b> "
            "to <b>{played}</b>, judged on what you could see then."
        )
    return sentence.filled(advised=Percent(abs(advised)), played=Percent(abs(played)))
