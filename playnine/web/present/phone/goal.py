"""What a browser's first game opens with: the goal, in the pictures of the TV's lobby."""

from playnine.i18n import Message, _, pgettext
from playnine.room.model import Phase
from playnine.rules.scoring import BONUSES
from playnine.web.learner import Lesson
from playnine.web.present.board import countdown_of
from playnine.web.present.lessons import Lessons, lessons_of
from playnine.web.present.parts import Part

from .controls import GOLD, Form
from .tips import TipsButton
from .viewpoint import Viewpoint


class Goal(Part):
    """It comes before the moves, which stay in the page. Making one is as good as its own button."""

    template = "phone/learning/goal.html"
    heading: Message
    lessons: Lessons
    bonus: Message
    # It covers the page's own countdown.
    seconds: int | None
    begin: TipsButton
    decline: TipsButton


def goal_of(phone: Viewpoint) -> Goal | None:
    in_play = phone.table.phase in (Phase.OPENING, Phase.PLAYING)
    if not (in_play and phone.you and Lesson.GOAL in phone.visit.learner.to_learn):
        return None
    here, is_hurried = phone.visit.here, bool(phone.moves) and phone.table.is_timed
    countdown = countdown_of(phone.visit, phone.mover)
    begin = _("Play: the timer is running") if is_hurried else pgettext("button", "Play")
    return Goal(
        _("The goal: a low score"),
        lessons_of(phone.options),
        _("<b>Bonus:</b> fill two columns with one number for an extra {strokes}.", strokes=BONUSES[2]),
        countdown.seconds if is_hurried and countdown and not countdown.is_paused else None,
        TipsButton(Form("begin", here), "begin", f"{GOLD} button-wide button-big", begin),
        TipsButton(Form("no-tips", here), "off", "link", _("Play without tips")),
    )
