"""One short tip at the moment when a thing first matters, and the goal that a first game opens with."""

from collections import Counter
from collections.abc import Iterator

from playnine.bots.caddie.tags import after, guess
from playnine.i18n import Joined, Message, Name, Words, _, pgettext
from playnine.room.model import Phase
from playnine.rules import COLUMNS, Grid, Verb, price
from playnine.rules.cards import HOLE_IN_ONE
from playnine.rules.moves import SKIP, TAKE
from playnine.rules.scoring import BONUSES, makes_match
from playnine.web.screens.board import countdown_of
from playnine.web.screens.learner import GameInPictures, Lesson, game_in_pictures
from playnine.web.screens.parts import Part, Piece
from playnine.web.screens.table import Seat

from .controls import GOLD, ITEM, Form
from .viewpoint import Viewpoint

_WELL_BEHIND = 8
_Found = Iterator[tuple[Lesson, Words]]


class Tip(Part):
    template = "phone/learning/tip.html"
    words: Words
    # What the next move marks as read, if anything.
    lesson: str = ""
    warns: bool = False


class TipsButton(Piece):
    template = "phone/learning/tips_button.html"
    form: Form
    choice: str
    look: str
    words: Message


def tip_of(phone: Viewpoint) -> Tip | None:
    you, to_learn = phone.you, phone.visit.learner.to_learn
    if not (you and you.grid and phone.moves and you.has_turn):
        return None
    if phone.is_learning and (warning := _warning(phone, you.grid)):
        return warning
    if not to_learn:
        return None
    return next(
        (Tip(words, lesson) for lesson, words in _lessons(phone, you, you.grid) if lesson in to_learn), None
    )


def first_count_of(phone: Viewpoint) -> Tip | None:
    """Says how the first hole came to its end, and what its score is for."""
    table = phone.table
    if not (phone.is_learning and phone.you and phone.you.result and table.hole == 1):
        return None
    if table.phase is Phase.FINISHED:
        aim = _("Your columns add up to your score, and the lowest wins.")
    elif table.options.match_points:
        aim = _("Your columns add up to your score, and low scores earn points.")
    else:
        aim = _("Your columns add up to your score. The lowest total after the last hole wins.")
    if table.went_out is None:
        return Tip(aim)
    if phone.you.went_out:
        return Tip(Joined((_("You went out, which only ends the hole."), aim)))
    return Tip(Joined((_("{name} went out, which only ends the hole.", name=Name(table.went_out.name)), aim)))


def tips_switch(phone: Viewpoint) -> TipsButton | None:
    """A line for the menu."""
    if not phone.you:
        return None
    form = Form("tips", phone.visit.here)
    if phone.is_learning or phone.visit.learner.to_learn:
        return TipsButton(form, "off", ITEM, _("Turn tips off"))
    return TipsButton(form, "on", ITEM, _("Turn tips on <small>They start again from the goal.</small>"))


def _warning(phone: Viewpoint, grid: Grid) -> Tip | None:
    """If every way of going out with the card in hand would leave the player well behind."""
    held, ways_out = phone.turn.held, [move for move, legal in phone.moves.items() if legal.goes_out]
    # These are guesses, with every face-down card an average one.
    rivals = [(guess(seat.grid), seat) for seat in phone.others if seat.grid]
    if not (held and ways_out and rivals):
        return None
    own = min(guess(after(grid, held, move)) for move in ways_out)
    theirs, rival = min(rivals, key=lambda guessed: guessed[0])
    if own - theirs < _WELL_BEHIND:
        return None
    behind = _(
        "<b>Going out now would likely lose:</b> you about {own}, {name} about {theirs}.",
        own=own,
        name=Name(rival.name),
        theirs=theirs,
    )
    if SKIP in phone.moves:
        return Tip(Joined((behind, _("Throw away goes out, and Skip plays on."))), warns=True)
    return Tip(behind, warns=True)


def _lessons(phone: Viewpoint, you: Seat, grid: Grid) -> _Found:
    """Whatever matters now, the most pressing first."""
    table = phone.table
    if you.has_last_turn:
        yield Lesson.LAST_TURN, _last_turn(table.went_out)
    elif grid.count(None) == 1 and not table.options.play_out:
        yield from _last_card(phone)
    if _shows_matched_aces(phone, grid):
        # Translators: {value} is −5, the hole-in-one. A column of any other number scores 0.
        yield (
            Lesson.ACES,
            _("<b>{value}s never cancel.</b> Even in one column, they still count.", value=HOLE_IN_ONE),
        )
    if TAKE in phone.moves:
        yield (
            Lesson.CHOICE,
            _(
                "<b>Low is good.</b> Your offer is the face-up card: take it if it is small, or draw. "
                "<span>“Next” is your next offer.</span>"
            )
            if table.lap
            else _("<b>Low is good.</b> Take the discard if it is small, or draw and see what you get."),
        )
    if phone.is_learning and phone.legal(Verb.SWAP):
        yield (
            Lesson.SWAP,
            _("Tags show how a swap changes your score, so <b>minus is good</b>. One with “?” is a guess."),
        )
    yield from _pairs(phone, grid)
    if table.lap and you.turn.held and not you.has_last_turn:
        yield (
            Lesson.LAPS,
            _(
                "<b>Everybody plays at once.</b> "
                "The card that you throw is the next player’s offer, a lap later."
            ),
        )
    if not you.has_last_turn:
        yield from _plans(grid)


def _last_turn(went_out: Seat | None) -> Message:
    if went_out is None:
        return _("<b>The hole is ending.</b> After this turn your hidden cards turn up and count.")
    return _(
        "<b>{name} has every card up.</b> After this last turn, yours all turn up and count.",
        name=Name(went_out.name),
    )


def _last_card(phone: Viewpoint) -> _Found:
    if SKIP in phone.moves:
        yield (
            Lesson.SKIP,
            _(
                "<b>Throw away</b> flips your last card, so you go out. "
                "<b>Skip</b> leaves it down, and you play on."
            ),
        )
    yield (
        Lesson.LAST_CARD,
        _(
            "Turn up your last card and you <b>go out</b>: "
            "the others get one more turn, then the hole is scored."
        ),
    )


def _pairs(phone: Viewpoint, grid: Grid) -> _Found:
    three_rows = phone.options.three_rows
    # A pair of zeroes shows nothing, and a pair of −5s keeps its score.
    for value in (*_pairs_on_offer(phone, grid), *_matched(grid)):
        if value > 0 and three_rows:
            yield (
                Lesson.PAIR,
                _("<b>Three {value}s in one column score 0</b>, so even big cards can be good.", value=value),
            )
        elif value > 0:
            yield (
                Lesson.PAIR,
                _(
                    "<b>Two {value}s in one column are a pair, and score 0.</b> "
                    "In a row, they would both count.",
                    value=value,
                ),
            )


def _shows_matched_aces(phone: Viewpoint, grid: Grid) -> bool:
    """A rival's column of them is as puzzling as one's own."""
    grids = (seat.grid for seat in phone.table.seats if seat.grid)
    return HOLE_IN_ONE in _pairs_on_offer(phone, grid) or any(HOLE_IN_ONE in _matched(each) for each in grids)


def _plans(grid: Grid) -> _Found:
    matched = _matched(grid)
    for value, columns in matched.items():
        if columns == 1 and matched.total() < COLUMNS:
            yield (
                Lesson.BONUS,
                _(
                    "<b>Bonus in reach:</b> "
                    "fill a second column with {value}s, and you get {strokes} as well.",
                    value=value,
                    strokes=BONUSES[2],
                ),
            )
    for value in _side_by_side(grid):
        yield (
            Lesson.ROW,
            _(
                "<b>Your {value}s are in a row, so they count.</b> "
                "Cards only cancel in a column, up and down.",
                value=value,
            ),
        )


def _matched(grid: Grid) -> Counter[int]:
    """How many columns each number fills."""
    return Counter(column.matched for column in price(grid).columns if column.matched is not None)


def _pairs_on_offer(phone: Viewpoint, grid: Grid) -> list[int]:
    if any(legal.pairs for legal in phone.legal(Verb.SWAP)):
        card = phone.turn.held
    elif TAKE in phone.moves and (top := phone.turn.offer) and not phone.options.house_rules:
        # A house rule could keep it from the place where it pairs, so then the tip waits until it is in hand.
        card = top if any(makes_match(grid, slot, top) for slot in range(len(grid))) else None
    else:
        card = None
    return [card.value] if card and not card.unnamed else []


def _side_by_side(grid: Grid) -> list[int]:
    """Numbers that two columns hold in one row, where neither column cancels."""
    columns = price(grid).columns
    places = Counter(
        (slot // COLUMNS, card.value)
        for slot, card in enumerate(grid)
        if card and not card.unnamed and card.value > 0 and columns[slot % COLUMNS].matched is None
    )
    return [value for (_row, value), count in places.items() if count > 1]


class GoalLesson(Part):
    """It comes before the moves, which stay in the page. Making one is as good as its own button."""

    template = "phone/learning/goal.html"
    heading: Message
    lessons: GameInPictures
    bonus: Message
    # It covers the page's own countdown.
    seconds: int | None
    begin: TipsButton
    decline: TipsButton


def goal_of(phone: Viewpoint) -> GoalLesson | None:
    if not (phone.table.is_in_play and phone.you and Lesson.GOAL in phone.visit.learner.to_learn):
        return None
    here, is_hurried = phone.visit.here, bool(phone.moves) and phone.table.is_timed
    countdown = countdown_of(phone.visit, phone.mover)
    begin = _("Play: the timer is running") if is_hurried else pgettext("button", "Play")
    return GoalLesson(
        _("The goal: a low score"),
        game_in_pictures(phone.options),
        _("<b>Bonus:</b> fill two columns with one number for an extra {strokes}.", strokes=BONUSES[2]),
        countdown.seconds if is_hurried and countdown and not countdown.is_paused else None,
        TipsButton(Form("begin", here), "begin", f"{GOLD} button-wide button-big", begin),
        TipsButton(Form("no-tips", here), "off", "link", _("Play without tips")),
    )
