"""Luck or skill? A finished game's answer, and each hole's turning point."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from playnine.common.frozen import Frozen
from playnine.i18n import Joined, Name, Words, _
from playnine.rules import record_text
from playnine.rules.record import DamagedRecord
from playnine.web.screens.cards import Avatar
from playnine.web.screens.parts import Page, Piece
from playnine.web.screens.scorecard import Line, Scorecard

from .luck_words import CADDIE_MOVED, gained_line, luck_line, no_verdict_line, skill_line, why_they_won
from .model import FinishedGame, Split
from .replays import luck_in, replayable, still_to_analyse
from .turning_points import turning_words

# A bar is drawn from the middle of a box 100 wide. Small figures do not fill it.
_MIDDLE, _LEAST_SCALE = 50, 10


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


class Turn(Frozen):
    hole: int
    address: str
    words: Words


class LuckOrSkill(Piece):
    template = "features/games/luck_or_skill.html"
    # Where the rest is worked out, while there is any.
    pending: str | None
    verdict: Words | None = None
    players: tuple[PlayerLuck, ...] = ()
    turning_points: tuple[Turn, ...] = ()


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


def _turning_points(game: FinishedGame, address: str) -> Iterator[Turn]:
    for hole in replayable(game):
        if (luck := luck_in(game, hole)) and (turn := luck.turn):
            yield Turn(hole, f"{address}/{hole}?step={turn.step}", turning_words(game, hole, turn))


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
        return no_verdict_line(Name(winner.name))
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
