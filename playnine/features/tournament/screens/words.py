"""What several of a tournament's screens say."""

from collections.abc import Sequence

from playnine.features.tournament.model import Competitor, tournament_in
from playnine.features.tournament.rounds import entrants_of
from playnine.i18n import Joined, Message, Name, Ordinal, Verbatim, Words, _, ngettext
from playnine.i18n.language import figure
from playnine.room.model import Phase, Room
from playnine.web.phone.confirm import Question
from playnine.web.words import places
from playnine.web.words.game import RULE_NAMES, about_minutes

TOURNAMENT = _("Tournament")
PAR = _("Par is your table’s average on a hole. The lowest total against par wins.")
END_ROUND = _("End the round now")


def signed(to_par: int) -> Verbatim:
    return Verbatim(f"+{to_par}" if to_par > 0 else figure(to_par))


def tone_of(to_par: int) -> str:
    return "under" if to_par < 0 else "over" if to_par else "level"


def table_label(number: int) -> Message:
    return _("Table {number}", number=number)


def round_label(number: int) -> Message:
    # Translators: a round is one game at every table of a tournament.
    return _("Round {number}", number=number)


def progress_of(hall: Room) -> Message:
    held = tournament_in(hall)
    if hall.phase in (Phase.LOBBY, Phase.FINISHED):
        return TOURNAMENT if hall.phase is Phase.LOBBY else _("Final results")
    return _("Round {number} of {rounds}", number=len(held.rounds), rounds=held.plan.rounds)


def entered(count: int) -> Message:
    return ngettext("{n} entrant", "{n} entrants", count)


def length_of(rounds: int, holes: int) -> tuple[Message, Message]:
    return ngettext("{n} round", "{n} rounds", rounds), ngettext(
        "{n} hole a round", "{n} holes a round", holes
    )


def facts_of(hall: Room, minutes: int) -> Joined:
    facts: list[Words] = [entered(len(entrants_of(hall)))]
    facts += length_of(tournament_in(hall).plan.rounds, hall.options.holes)
    facts += [RULE_NAMES["ready_golf"]] * hall.options.ready_golf
    return Joined((*facts, about_minutes(minutes)), " · ")


def who_starts(hall: Room) -> Message:
    if host := hall.player(hall.host):
        return _("{name} starts when everybody is in", name=Name(host.name))
    return _("First to join is the organiser")


def who_won(champions: Sequence[Competitor]) -> Message:
    return places.who_won([Name(each.name) for each in champions]) if champions else _("Rained off")


def standing_line(name: str | None, place: int, to_par: int) -> Message:
    """With no name, it is told to the player whom it is about."""
    # Translators: {place} is such as "3rd". {score} is strokes above or below par, such as "+4" or "−2".
    line = (
        _("{name}: {place} overall, on {score}", name=Name(name))
        if name
        else _("{place} overall, on {score}")
    )
    return line.filled(place=Ordinal(place), score=signed(to_par))


def question_of(action: str, name: str, *, has_begun: bool) -> Question | None:
    unplayed = _("Play stops at every table. A hole that is not finished counts as par.")
    # Translators: "they" is the one player who would leave or be removed.
    row = _("Their scores stay, with no place unless they come back. A missed hole counts as par.")
    gone = row if has_begun else _("They can join again unless the door is locked.")
    return {
        "end_round": Question(_("End the round now?"), unplayed, _("Yes, end the round")),
        "end": Question(
            _("End the tournament now?"), _("The holes already scored decide the winner."), _("Yes, end it")
        ),
        "leave": Question(_("Take {name} out of the tournament?", name=Name(name)), gone, _("Yes, leave")),
        "remove": Question(_("Remove {name}?", name=Name(name)), gone, _("Yes, remove them")),
        "hand_over": Question(
            _("Make {name} the organiser?", name=Name(name)),
            # Translators: "they" is that one player.
            _("They will run the tournament. Only they can hand it back."),
            _("Yes, hand over"),
            "button-gold",
        ),
    }.get(action)
