"""Luck or skill? A finished game's answer, in whole strokes, since the figures are estimates."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Listed, Message, Name, Rounded, Words, _, ngettext
from playnine.rules import record_text
from playnine.rules.record import DamagedRecord
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.screens.scorecard import Line, Scorecard

from .model import FinishedGame, Split
from .replays import luck_in, replayable, still_to_analyse
from .turning_points import turning_words

# A bar is drawn from the middle of a box 100 wide. Small figures do not fill it.
_MIDDLE, _LEAST_SCALE = 50, 10
CADDIE_MOVED = _("The caddie made some of the moves.")


class Finding(Frozen):
    words: Words
    is_gain: bool
    left: int
    width: int


class PlayerLuck(Frozen):
    avatar: Avatar
    name: Name
    luck: Finding
    skill: Finding


class TurnLink(Frozen):
    hole: int
    address: str
    words: Words


class LuckOrSkill(Piece):
    template = "features/games/luck_or_skill.html"
    # Where the rest is worked out, while there is any.
    pending: str | None
    verdict: Words | None = None
    players: tuple[PlayerLuck, ...] = ()
    turning_points: tuple[TurnLink, ...] = ()


class LuckPage(Page):
    template = "features/games/luck_page.html"
    game: str
    answer: LuckOrSkill | None


def luck_or_skill(game: FinishedGame, card: Scorecard) -> LuckOrSkill | None:
    """None for a game that has no figures and can get none."""
    address = f"/game/{game.id}"
    if game.splits is None:
        return LuckOrSkill(f"{address}/luck") if still_to_analyse(game) else None
    splits = {split.player: split for split in game.splits if split.holes}
    lines = [line for line in card.lines if line.id in splits]
    if not lines:
        return None
    scale = max(_LEAST_SCALE, *(max(abs(each.luck), each.given_away) / 10 for each in splits.values()))
    is_whole_game = any(split.holes == game.holes_scored for split in splits.values())
    helped = _helped(game)
    return LuckOrSkill(
        None,
        _verdict(card, splits, helped)
        if is_whole_game
        else _("Only the holes that had a replay are counted."),
        tuple(_player(line, splits[line.id], scale, is_helped=line.id in helped) for line in lines),
        tuple(_turning_points(game, address)),
    )


def _turning_points(game: FinishedGame, address: str) -> Iterator[TurnLink]:
    for hole in replayable(game):
        if (luck := luck_in(game, hole)) and (turn := luck.turn):
            yield TurnLink(hole, f"{address}/{hole}?step={turn.step}", turning_words(game, hole, turn))


def _helped(game: FinishedGame) -> set[int]:
    """The people for whom the caddie moved. Its moves give nothing away, which is no skill of theirs."""
    moved_for = {player for text in game.replays for player in _moved_for(text)}
    return {
        each.id for each in game.entrants if not each.level and (each.caddie_holes or each.id in moved_for)
    }


def _moved_for(text: str) -> set[int]:
    try:
        record = record_text.decode(text)
    except DamagedRecord:
        return set()
    # A player's first moves are the opening flips, which are not judged.
    moves = {player: [each for each in record.entries if each.player == player] for player in record.players}
    first = record.options.opening_flips
    return {player for player, own in moves.items() if any(each.stand_in for each in own[first:])}


def _verdict(card: Scorecard, splits: Mapping[int, Split], helped: set[int]) -> Words | None:
    """From the whole strokes that the page shows, against those who played as many holes by themselves."""
    if len(card.leaders) != 1 or card.leaders[0].id not in splits:
        return None
    winner = card.leaders[0]
    if winner.id in helped:
        words = _("The caddie made some of the moves for {name}, so skill cannot be compared.")
        return words.filled(name=Name(winner.name))
    own = splits[winner.id]
    alike = {each.player for each in splits.values() if each.holes == own.holes} - helped - {winner.id}
    rivals = [line for line in card.lines if line.place and line.id in alike]
    if not rivals:
        return None
    by_luck = _whole(own.luck) - fmean(_whole(splits[line.id].luck) for line in rivals)
    by_skill = fmean(_whole(splits[line.id].given_away) for line in rivals) - _whole(own.given_away)
    # The verdict goes by the figures that are printed beside it.
    by_luck, by_skill = round(by_luck, 1), round(by_skill, 1)
    names = tuple(Name(line.name) for line in rivals)
    return Joined((why_they_won(Name(winner.name), by_luck, by_skill), gained_line(names, by_luck, by_skill)))


def _player(line: Line, split: Split, scale: float, *, is_helped: bool) -> PlayerLuck:
    luck, given_away = _whole(split.luck), _whole(split.given_away)
    skill: Words = skill_line(given_away)
    if is_helped:
        skill = Joined((skill, CADDIE_MOVED)) if given_away else CADDIE_MOVED
    return PlayerLuck(
        Avatar(line.colour),
        Name(line.name),
        _finding(luck_line(luck), luck, scale),
        _finding(skill, -given_away, scale),
    )


def _whole(tenths: int) -> int:
    return round(tenths / 10)


def _finding(words: Words, gained: int, scale: float) -> Finding:
    width = min(_MIDDLE, round(_MIDDLE * abs(gained) / scale))
    return Finding(words, gained > 0, _MIDDLE if gained > 0 else _MIDDLE - width, width)


def luck_line(strokes: int) -> Message:
    if strokes > 0:
        return ngettext(
            "Good cards saved <b>{n}</b> stroke.", "Good cards saved <b>{n}</b> strokes.", strokes
        )
    if strokes < 0:
        return ngettext("Bad cards cost <b>{n}</b> stroke.", "Bad cards cost <b>{n}</b> strokes.", -strokes)
    return _("The cards evened out.")


def skill_line(given_away: int) -> Message:
    if not given_away:
        return _("Choices were as good as the caddie’s.")
    return ngettext(
        "Choices gave away <b>{n}</b> stroke.", "Choices gave away <b>{n}</b> strokes.", given_away
    )


def why_they_won(name: Name, by_luck: float, by_skill: float) -> Message:
    """Each figure is what the winner gained that way on the average of the others."""
    if by_luck > 0 and by_skill > 0:
        if by_luck >= 2 * by_skill:
            return _("{name} won mostly by luck, with a little skill.", name=name)
        if by_skill >= 2 * by_luck:
            return _("{name} won mostly by skill, with a little luck.", name=name)
        return _("{name} won by luck and skill together.", name=name)
    if by_luck > 0:
        return _("{name} won by luck: better cards, and no better choices.", name=name)
    if by_skill > 0:
        return _("{name} won by skill: better choices, and no better cards.", name=name)
    return _("{name} won, and neither luck nor skill explains it.", name=name)


def gained_line(rivals: tuple[Name, ...], by_luck: float, by_skill: float) -> Message:
    if len(rivals) == 1:
        # Translators: by the winner. Either figure may be negative.
        words = _("Strokes gained on {names}: {luck} by luck, and {skill} by skill.")
        return words.filled(names=rivals[0], luck=round(by_luck), skill=round(by_skill))
    words = _("Strokes gained on the average of {names}: {luck} by luck, and {skill} by skill.")
    return words.filled(names=Listed(rivals), luck=Rounded(by_luck), skill=Rounded(by_skill))
