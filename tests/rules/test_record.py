import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from playnine.bots import choose
from playnine.rules import (
    HOUSE_RULES,
    Happened,
    Options,
    Step,
    Verb,
    ending,
    engine,
    new_game,
    next_hole,
    play,
)
from playnine.rules.game import decisions, leave
from playnine.rules.log import Entry
from playnine.rules.record import DamagedRecord, Frame, record_of, replay
from playnine.rules.record_text import LONGEST, decode, encode

STORED = (
    "1;9;aw;3,5,8;0;0,0,0/0,0,0/8;026H473DETW2WH5E40294E93TT2D00TD4E39880HTH56W299461DEDT6973E4D743D53T10"
    "852728E86T43011EW7608856957577116283D9115;1*f0f1 0f0 2f0f1 0f1ds2 1*ts0 2ds2 0ts5 1*ds1 2dxf3 0ds3 1"
    "*ts1 2ts7 0ts7 1*dxf2 2ds5 0ds4 1*ds0 2ds6 0dk 1*dxf3 2dk 0dk 1*dxf4 2ds3 0ds0 1*ts5 2ts0 0dk 1*dxf6"
    " 2dk 0dp2 1*dxf7 2dxf4 0ds6n-5"
)


def played_out(game, rng, *, dawdling=0.0, leaving=0.0):
    """The game after its hole, and each frame as it was seen live. Dawdlers keep their cards face down."""
    seen = [Frame(game.view(), game.seated, None, ())]
    while game.hole.step is not Step.OVER:
        view = game.view()
        if len(game.seated) > 2 and rng.random() < leaving:
            entry = Entry(rng.choice(game.seated), None)
            game, events = leave(game, entry.player)
        else:
            seat = rng.choice(view.to_move())
            moves = view.moves(seat)
            idle = [
                m for m in moves if m.verb is Verb.DRAW or (m.slot is not None and view.grids[seat][m.slot])
            ]
            move = rng.choice(idle if idle and rng.random() < dawdling else moves)
            entry = Entry(game.seated[seat], move, rng.random() < 0.2)
            game, events = play(game, entry.player, move, stand_in=entry.stand_in)
        seen.append(Frame(game.view(), game.seated, entry, tuple(events)))
    return game, tuple(seen)


def a_hole(seed=0, players=(3, 5, 8), **manner):
    return played_out(new_game(Options(), players, str(seed)), Random(seed), **manner)


@pytest.mark.sweep
@pytest.mark.parametrize("order", [(), ("ready_golf",)], ids=["in turn", "at once"])
@pytest.mark.parametrize("rules", [(), *((rule,) for rule in HOUSE_RULES), HOUSE_RULES], ids=" ".join)
def test_a_stored_hole_replays_as_it_was_played(rules, order):
    rng = Random(str(rules))
    game = new_game(Options(holes=3, **dict.fromkeys(rules + order, True)), (9, 2, 40, 7, 1), str(rules))
    for dawdling in (0.97, 0.5, 0):
        game, seen = played_out(game, rng, dawdling=dawdling, leaving=0.005)
        record = record_of(game)

        assert decode(encode(record)) == record
        assert replay(record) == seen
        assert not any(any(grid) for grid in seen[0].view.grids)
        assert all(all(grid) for grid in seen[-1].view.grids)
        game = game if game.is_over else next_hole(game)


def test_leavers_and_reshuffles_outlive_a_change_to_the_deck_and_the_shuffle(monkeypatch):
    game, seen = a_hole(1, range(6), dawdling=1, leaving=0.01)
    text = encode(record_of(game))
    monkeypatch.setattr(ending, "shuffled", lambda cards, seed: tuple(cards))
    monkeypatch.setattr(engine, "shuffled", None)
    monkeypatch.setattr(engine, "full_deck", None)

    assert len(seen[-1].seated) < 6
    assert sum(event.kind is Happened.RESHUFFLED for frame in seen for event in frame.events) > 1
    assert replay(decode(text)) == seen


def test_a_record_holds_no_seed():
    game, _ = played_out(new_game(Options(), (0, 1), "the-secret"), Random(0))

    assert "the-secret" in repr(game)
    assert "the-secret" not in repr(record_of(game)) + encode(record_of(game))


def test_a_replay_agrees_with_the_decisions_made_in_person():
    game, seen = a_hole(2, range(4), leaving=0.03)
    own = [
        (before.view, before.seated.index(1), after.entry.move, before.seated)
        for before, after in zip(seen, replay(record_of(game))[1:], strict=False)
        if after.entry.player == 1 and after.entry.move and not after.entry.stand_in
    ]

    assert own
    assert list(decisions(game, 1)) == own


def test_an_unfinished_hole_has_no_record():
    with pytest.raises(ValueError, match="finished"):
        record_of(new_game(Options(), (0, 1), "seed"))


@pytest.mark.parametrize("log", ["", "3 draw,", "nonsense,", "99 flip:0,"])
def test_a_game_whose_log_is_damaged_has_no_record(log):
    with pytest.raises(DamagedRecord, match="log"):
        record_of(replace(a_hole()[0], log=log))


def test_text_that_was_stored_still_reads():
    record = decode(STORED)

    assert (record.players, record.options) == ((3, 5, 8), Options(action_cards=True, wilds=True))
    assert [" ".join(map(str, grid)) for grid in replay(record)[-1].view.grids] == [
        "6 2 1>0 3 6 2 W>-5 3",
        "1 -5 W 2 W 0 5 11",
        "-5 0 1 9 4 2 1 9",
    ]
    assert encode(record) == STORED == json.dumps(STORED).strip('"')


def test_the_longest_hole_is_well_within_the_limit():
    game, seen = a_hole(0, range(8), dawdling=1)

    assert any(event.kind is Happened.TURN_LIMIT for frame in seen for event in frame.events)
    assert len(encode(record_of(game))) < LONGEST / 2


def test_four_players_nine_holes_take_under_700_bytes_a_hole():
    game, rng, sizes = new_game(Options(), range(4), "size"), Random(0), []
    while not game.is_over:
        game = next_hole(game) if game.hole.step is Step.OVER else game
        seat = rng.choice(game.view().to_move())
        game, _ = play(game, seat, choose("club", game.view(), seat, rng), stand_in=True)
        if game.hole.step is Step.OVER:
            sizes.append(len(encode(record_of(game))))

    assert len(sizes) == 9
    assert max(sizes) < 700


def with_field(number, text):
    fields = STORED.split(";")
    fields[number] = text.format(fields[number])
    return ";".join(fields)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "version"),
        (with_field(0, "2"), "version"),
        (with_field(1, "19"), "number of holes"),
        (with_field(2, "z"), "house rules"),
        (with_field(3, "3,3,8"), "players"),
        (with_field(3, "٣,5,8"), "players"),
        (with_field(4, "3"), "seats"),
        (with_field(5, "0,0/0,0/8"), "seats"),
        (with_field(6, "0123"), "too few cards"),
        (with_field(6, "{}/0123"), "stop before"),
        (with_field(7, "0f0"), "stop before"),
        (with_field(7, "0d"), "move 1, draw, is against the rules"),
        (with_field(7, "7f0"), "not dealt in"),
        (with_field(7, "0l 0f0"), "move 2 is by a player who is out"),
        (with_field(7, "{} 0l"), "out of the hole"),
        (STORED.rpartition(";")[0], "7 fields"),
        (with_field(7, "0d" * LONGEST), "longer than 16,000"),
    ],
    ids=lambda value: value[:30],
)
def test_damage_is_refused_with_its_cause(text, cause):
    with pytest.raises(DamagedRecord, match=cause):
        replay(decode(text))


def test_a_reshuffle_must_be_of_the_discards():
    record = record_of(a_hole(0, dawdling=1)[0])
    first, *later = record.reshuffles

    with pytest.raises(DamagedRecord, match="not made of the discards"):
        replay(replace(record, reshuffles=(first[1:], *later)))


def test_no_edit_raises_anything_else():
    rng, refused = Random(0), 300
    for _ in range(300):
        start = rng.randrange(len(STORED))
        text = STORED[:start] + rng.choice(["", *STORED]) + STORED[start + rng.choice([0, 1, 1, 60]) :]
        with suppress(DamagedRecord):
            assert replay(decode(text))[-1].view.step is Step.OVER
            refused -= 1

    assert 0 < refused < 300
