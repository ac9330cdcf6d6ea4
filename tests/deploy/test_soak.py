import lxml.html
import pytest

from harness.push_service import push_service
from harness.refereed.ready_golf import ReadyParty
from harness.refereed.referee import Discrepancy, Referee
from harness.refereed.slow import Inboxes, SlowParty
from harness.refereed.wire import in_process
from harness.soak.newcomer import Newcomer
from harness.soak.run import soak
from tests.support.scenes import Site

ALERTS = "alerts that were promised, and arrived"


@pytest.mark.parametrize(
    ("store", "first", "faults", "met"),
    [
        ("sqlite", 15, 2, ["turns that timed out", "games with a timer", "backups taken and restored"]),
        (
            "redis",
            0,
            4,
            [
                "Redis nodes killed",
                "keys evicted",
                "backups taken and restored",
                "tournaments in which every hole counted once",
                ALERTS,
            ],
        ),
        (
            "failover",
            5,
            3,
            ["orderly failovers", "moves that a failover lost, as it may", "games with ready golf", ALERTS],
        ),
        (
            "cluster",
            10,
            3,
            ["Redis nodes killed", "keys evicted", "games with ready golf", Newcomer.counted_as],
        ),
    ],
)
def test_a_short_soak_loses_nothing(tmp_path, store, first, faults, met):
    counts, problems = soak(store, tmp_path, games=5, faults=faults, first=first)
    assert problems == []
    assert (counts["games that ended with the right scores"], counts["faults"]) == (5, faults)
    assert counts["games counted once in the clubhouse"] == 5 + counts[Newcomer.counted_as]
    always = ["servers killed", "POSTs resent after a lost reply", "games with computer players"]
    assert [what for what in [*always, "games with house rules", *met] if not counts[what]] == []


@pytest.mark.parametrize("store", ["sqlite", "redis"])
def test_the_soak_catches_a_broken_compare_and_set(tmp_path, store):
    outcome = soak(store, tmp_path, games=10, faults=0, broken=True)
    assert any(problem.startswith("Discrepancy") for problem in outcome.problems)


def table(phase, ann, computer, piles='<i data-pile="discard" data-card="4"></i>'):
    def seat(number, name, cards):
        slots = (
            f'<i data-slot="{n}" data-card="{card.replace("?", "down")}"></i>' for n, card in enumerate(cards)
        )
        turn = "data-turn" if (phase, number) == ("playing", 0) else ""
        return f'<p data-seat="{number}" data-name="{name}" data-total="0" {turn}>{"".join(slots)}</p>'

    seats = seat(0, "Ann", ann) + seat(1, "Chip", computer)
    return lxml.html.document_fromstring(
        f'<div id="board" data-phase="{phase}" data-hole="1">{seats}{piles}</div>'
    )


@pytest.mark.parametrize(
    ("ann", "computer", "complaint"),
    [
        ("124?????", "567?????", None),
        ("12??????", "567?????", "seat 0 slot 2"),
        ("124?????", "5678????", "seat 1 after one turn"),
        ("124?????", "5???????", "seat 1 after one turn"),
    ],
    ids=["right", "a person's move lost", "a computer's made twice", "a computer's undone"],
)
def test_the_referee_follows_a_computer_player(ann, computer, complaint):
    referee = Referee(["Ann", "Chip"], 1, computers=[1])
    referee.check(table("opening", "????????", "56??????"))
    for move in "flip:0", "flip:1", "take", "swap:2":
        referee.acknowledge(0, move)
        if move == "flip:1":
            referee.check(table("playing", "12??????", "56??????"))
    if complaint:
        with pytest.raises(Discrepancy, match=complaint):
            referee.check(table("playing", ann, computer))
    else:
        referee.check(table("playing", ann, computer))
        assert referee.unwatched_turns == 1


def test_the_referee_of_ready_golf_notices_a_move_that_is_acknowledged_and_lost(tmp_path):
    app = Site(tmp_path).app
    party = ReadyParty(in_process(lambda: app), "http://golf.example", players=3, rules=("ready_golf",))
    party.play(until=lambda referee: referee.lap == 2)

    party.referee.acknowledge(1, "draw")

    with pytest.raises(Discrepancy, match="seat 1's card in hand"):
        party.check(party.tv)


@pytest.mark.parametrize("is_lost", [True, False])
def test_a_slow_party_notices_an_alert_that_is_lost_or_goes_to_another_player(tmp_path, is_lost):
    with push_service(Inboxes) as push:
        app = Site(tmp_path, public_url="http://golf.example", push_hosts=(push.origin,)).app
        answer, asked = push.answer, []
        push.answer = lambda to, *alert: asked.append(to) or answer(to, *alert)
        party = SlowParty(push, in_process(lambda: app), "http://golf.example")
        party.longest_wait = 0
        party.check_for_strays()

        # The first alert was the host's.
        push.answer = lambda to, *alert: 201 if is_lost else answer(asked[0], *alert)

        with pytest.raises(Discrepancy, match="never came"):
            party.play()
        if not is_lost:
            with pytest.raises(Discrepancy, match="cannot decrypt"):
                party.check_for_strays()
