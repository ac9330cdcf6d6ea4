"""The keepers' page, the question that each of their tools asks first, and a keeper's link."""

from collections.abc import Mapping
from typing import NamedTuple

from playnine.common.frozen import Frozen
from playnine.features.clubhouse.model import keepers
from playnine.features.clubhouse.model.house import Clubhouse, Keeper
from playnine.i18n import Message, Name, Words, _
from playnine.web.pages.common import Day, Link, tab_title
from playnine.web.screens.board import Alert
from playnine.web.screens.parts import Page, Piece
from playnine.web.screens.sharing import Share

from .shared import keeper_link_path


class KeeperQuestion(NamedTuple):
    heading: Message
    consequence: Message
    yes: Message
    is_grave: bool = False
    warning: Message | None = None

    def filled(self, **values: Words) -> "KeeperQuestion":
        return KeeperQuestion(self.heading.filled(**values), self.consequence.filled(**values), *self[2:])


QUESTIONS = {
    "rename": KeeperQuestion(
        _("Rename {name} to {other}?"),
        _("A game played under either name will count for them."),
        _("Yes, rename"),
    ),
    "merge": KeeperQuestion(
        _("Merge {name} into {other}?"),
        _("All the games of {name} will count for {other}, as will any to come. This cannot be undone."),
        _("Yes, merge"),
        is_grave=True,
    ),
    "remove": KeeperQuestion(
        _("Remove {name} from the clubhouse?"),
        _(
            "They leave the ladder and the records for good, and their games stay. Their phone keeps the "
            "link unless you replace it."
        ),
        _("Yes, remove"),
        is_grave=True,
    ),
    "strike": KeeperQuestion(
        _("Strike this game out?"),
        _("It stops counting for the ladder and the records. A keeper can put it back."),
        _("Yes, strike it out"),
    ),
    "unstrike": KeeperQuestion(
        _("Put this game back?"), _("It will count for the ladder and the records."), _("Yes, put it back")
    ),
    "rename_clubhouse": KeeperQuestion(
        _("Call the clubhouse {other}?"), _("Its link stays the same."), _("Yes, rename")
    ),
    "invite": KeeperQuestion(
        _("Make another keeper?"),
        _("You get a link to send. Whoever uses it can do all that you can, even delete the clubhouse."),
        _("Yes, make the link"),
    ),
    "dismiss": KeeperQuestion(
        _("Remove this keeper?"),
        _("They can still see the clubhouse, but cannot change it."),
        _("Yes, remove"),
        is_grave=True,
    ),
    "relink": KeeperQuestion(
        _("Replace the link?"),
        _(
            "The old link stops working, and open tables stop counting here. Keepers get the new link. "
            "Others get it from you, or by playing with somebody who has it."
        ),
        _("Yes, replace it"),
        is_grave=True,
    ),
    "delete": KeeperQuestion(
        _("Delete {name}?"),
        _(
            "Its ladder and records go for good, as does every game more than 90 days old. Download it "
            "first if you might want it back."
        ),
        _("Yes, delete it"),
        is_grave=True,
    ),
}


class KeeperLine(Frozen):
    id: int
    who: Words
    since: Day
    can_go: bool


class KeeperNamed(Piece):
    template = "features/clubhouse/keeper.html"
    who: Words
    since: Day


class KeeperTools(Frozen):
    invitation: Share | None
    keepers: tuple[KeeperLine, ...]
    typed_name: str


class KeepersPage(Page):
    template = "features/clubhouse/keepers.html"

    home: Link
    alert: Alert | None
    path: str
    # None for a browser that is no keeper.
    tools: KeeperTools | None
    title: Words = tab_title(_("Keepers"))


class QuestionPage(Page):
    template = "features/clubhouse/question.html"
    title: Words
    clubhouse: Name
    question: KeeperQuestion
    # The game or the keeper that it is about.
    subject: Piece | None
    path: str
    fields: tuple[tuple[str, str], ...]
    way_back: Link


def tools_of(
    house: Clubhouse, you: Keeper, names: Mapping[str, str], site: str, key: str, now: float, typed_name: str
) -> KeeperTools:
    """`names` has the member who last played on each browser, and `key` is this one's rescue key."""
    invitation = keepers.invitation_of(house, you, key, now)
    return KeeperTools(
        Share(site + keeper_link_path(house, invitation)) if invitation else None,
        tuple(
            KeeperLine(
                each.id, _who(each, you, names.get(each.device)), Day(each.since), len(house.keepers) > 1
            )
            for each in house.keepers
        ),
        typed_name,
    )


def question_page(
    question: KeeperQuestion,
    house: Clubhouse,
    path: str,
    fields: Mapping[str, str],
    way_back: str,
    subject: Piece | None = None,
) -> QuestionPage:
    title, back = tab_title(_("Are you sure?")), Link(_("No, go back"), way_back)
    return QuestionPage(
        title, Name(house.name, whole=True), question, subject, path, tuple(fields.items()), back
    )


def without_lost_games(question: KeeperQuestion) -> KeeperQuestion:
    return question._replace(
        warning=_("The ladder will be added up again, without the games that are missing.")
    )


def keeper_piece(keeper: Keeper, you: Keeper, names: Mapping[str, str]) -> KeeperNamed:
    return KeeperNamed(_who(keeper, you, names.get(keeper.device)), Day(keeper.since))


def becoming_a_keeper(house: Clubhouse, *, is_rescue: bool) -> KeeperQuestion:
    rescue = _("This device becomes its keeper in place of the one that you lost.")
    invitation = _("A keeper can rename and merge members, strike games out, and delete the clubhouse.")
    heading = _("Become a keeper of {name}?", name=Name(house.name, whole=True))
    return KeeperQuestion(heading, rescue if is_rescue else invitation, _("Yes, on this device"))


def _who(keeper: Keeper, you: Keeper, name: str | None) -> Words:
    if keeper == you:
        return _("This browser")
    return _("The phone of {name}", name=Name(name)) if name else _("Another browser")
