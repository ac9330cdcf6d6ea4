"""The opening and the turns. One form holds every move."""

from playnine.common.frozen import Frozen
from playnine.i18n import Message, Name, _, pgettext
from playnine.rules.moves import SKIP
from playnine.web.screens.cards import classes
from playnine.web.screens.parts import Part

from .controls import Form
from .neighbours import ComingCard, coming_card_of
from .own_grid import OwnSeat, own_seat_of
from .piles import CoveredPile, Pile, WildNames, covered_pile_of, deck_of, discard_pile_of, wild_names_of
from .prompt import Prompt, hint_of, prompt_of
from .tips import tip_of
from .viewpoint import Viewpoint


class Tool(Frozen):
    id: str
    action: str
    words: Message


_TIMER_TOOLS = (
    Tool("pause", "pause", pgettext("the timer", "Pause")),
    Tool("pause", "resume", pgettext("the timer", "Resume")),
)
_HINT = Tool("hint", "hint", _("Get a hint"))


class Tools(Part):
    template = "phone/play/tools.html"
    showing: Message | None
    next_up: Message | None
    tools: tuple[Tool, ...]


class Play(Part):
    template = "phone/play/play.html"
    is_fleeting = True
    form: Form
    classes: str
    prompt: Prompt
    own: OwnSeat | None
    wild_names: WildNames | None
    deck: Pile
    covered: CoveredPile | None
    discard_pile: Pile
    coming: ComingCard | None
    tools: Tools
    # Of the tip that is showing, which a move marks as read.
    lesson: str


def play_of(phone: Viewpoint) -> Play:
    you, hint = phone.you, hint_of(phone)
    advised = hint.move if hint else None
    wild_names = wild_names_of(phone, advised)
    covered, coming = covered_pile_of(phone), coming_card_of(phone)
    return Play(
        Form("play", phone.visit.here),
        classes(
            "play",
            wild_names is not None and "naming",
            not (you and you.grid) and "no-grid",
            covered is not None and ("skipping" if SKIP in phone.moves else "throwing"),
            coming is not None and f"coming-{coming.look}",
        ),
        prompt_of(phone, hint),
        own_seat_of(phone, you, advised) if you else None,
        wild_names,
        deck_of(phone, advised),
        covered,
        discard_pile_of(phone, advised),
        coming,
        _tools(phone),
        tip.lesson if (tip := tip_of(phone)) else "",
    )


def _tools(phone: Viewpoint) -> Tools:
    pricing = phone.you.pricing if phone.you else None
    timer = tuple(tool for tool in _TIMER_TOOLS if phone.table.is_timed and phone.may(tool.action))
    hint = (_HINT,) if phone.moves and phone.may(_HINT.action) else ()
    return Tools(
        _("Showing <b>{strokes}</b>", strokes=pricing.total) if pricing else None,
        _next_up(phone),
        timer + hint,
    )


def _next_up(phone: Viewpoint) -> Message | None:
    table, you = phone.table, phone.you
    if not (you and you.grid and table.mover) or you.has_turn or you.is_played_for:
        return None
    after_mover = table.dealt_in.index(table.mover) + 1
    queue = table.last_turns[1:] if table.last_turns else (*table.dealt_in[after_mover:], *table.dealt_in)
    if you not in queue[:1]:
        return None
    return _("{name} is next", name=Name(you.name)) if phone.is_shared else _("You’re next")
