"""The room's moments with their words, for any screen to stage."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from playnine.i18n import Listed, Message, Name, Words, _
from playnine.moments import Moment, MomentKind, Mood, Size, Story, When
from playnine.rules import Options
from playnine.web.words.commentary import headline, remark

_SHARED = (MomentKind.SHARED_HOLE, MomentKind.SHARED_GAME, MomentKind.RECORD_HOLE, MomentKind.RECORD_GAME)


class Highlight(NamedTuple):
    """The fields mean what they do in `Moment`; `id` and `name` are its subject's."""

    kind: MomentKind
    size: Size
    when: When
    is_scoring: bool
    beat: int
    id: int
    name: str
    slot: int | None
    figure: int
    moods: tuple[tuple[int, Mood], ...]
    headline: Message
    # The commentator's, if there is one.
    line: Message | None
    # Whose it is: the subject, and anybody who shares it. None for a sudden death, which is the table's.
    whose: Words | None

    @property
    def credited(self) -> Message:
        """The headline, for any place where the words beside it may be about somebody else."""
        if self.whose is None:
            return self.headline
        # Translators: a player, and an exclamation about them: "Ann: Bonus!"
        return _("{name}: {headline}", name=self.whose, headline=self.headline)


def highlights_of(story: Story, options: Options, names: Mapping[int, str]) -> tuple[Highlight, ...]:
    """`names` has those who are at the table. A moment goes when anybody in it does."""
    return tuple(
        Highlight(
            kind=moment.kind,
            size=moment.size,
            when=moment.when,
            is_scoring=moment.is_scoring,
            beat=moment.beat,
            id=moment.subject,
            name=names[moment.subject],
            slot=moment.slot,
            figure=moment.figure,
            moods=moment.moods,
            headline=headline(moment, options),
            line=remark(moment, story.order, names),
            whose=_whose(moment, names),
        )
        for moment in story.moments
        if all(player in names for player in (moment.subject, *moment.others))
    )


def _whose(moment: Moment, names: Mapping[int, str]) -> Words | None:
    if moment.kind is MomentKind.PLAY_OFF:
        return None
    if moment.kind in _SHARED and moment.others:
        return Listed(tuple(Name(names[player]) for player in (moment.subject, *moment.others)))
    return Name(names[moment.subject])


def moods_of(highlights: Iterable[Highlight], thinking: Iterable[int] = ()) -> dict[int, Mood]:
    """Each player's face, from the latest of these that they are in. `thinking` is whoever is to move."""
    moods = dict.fromkeys(thinking, Mood.THINKING)
    for highlight in sorted(highlights, key=lambda each: (each.beat, list(When).index(each.when), each.size)):
        moods.update(highlight.moods)
    return moods
