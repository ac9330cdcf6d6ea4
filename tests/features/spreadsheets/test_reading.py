"""Files as people keep them."""

from datetime import date

import pytest
from babel.dates import format_date

from playnine.common.refusals import Refused
from playnine.features.clubhouse.model.past import totals_of
from playnine.features.spreadsheets import cells
from playnine.features.spreadsheets.cells import book_in
from playnine.features.spreadsheets.dates import spelt
from playnine.features.spreadsheets.reading import Circumstances, read
from playnine.i18n.catalogues import on_offer
from tests.features.spreadsheets.workbooks import ods, xlsx, zipped

TWO_GAMES = [("2024-03-17", {"Ida": 30, "Max": -4}), ("2024-03-17", {"Ida": 12, "Max": 25})]
CLEAN = "Date,Ida,Max\n2024-03-17,30,-4\n2024-03-17,12,25\n"


def reading_of(file, **answers):
    body = file.encode() if isinstance(file, str) else file
    return read(book_in(body), Circumstances(answers, date(2026, 1, 1)))


def games_in(reading):
    return [
        (str(game.day), dict(zip((each.name for each in game.entrants), totals_of(game), strict=True)))
        for game, _, _ in reading.games
    ]


def left_out(reading):
    return [(each.rows, each.why.reason.name) for each in reading.left_out]


def asked(reading):
    return [each for each in reading.columns.values() if each.is_asked]


@pytest.mark.parametrize(
    "file",
    [
        CLEAN,
        *(CLEAN.replace(",", separator) for separator in (";", "\t", "|", " , ", "  ")),
        *(CLEAN.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-32")),
        CLEAN.replace("\n", "\r"),
        "sep=;\nDATE;Ida;Max\n17.03.2024;30,0;−4\n17.03.2024;+12;2,5E+01",
        "Our games, by Ida\nPlayers,2\n\n,,Date,,Ida,Max\n\n,,3/17/24,,30,(4)\n,,3/17/24,,12,25\n,,,,\n",
        '#,Date,Ida,Max,Winner,Notes\n1,2024-03-17,30,-4,Max,"a\nb"\n2,2024-03-17,12,25,Ida,\n,Total,42,21',
        'Date,Ida,Max,Notes\n2024-03-17,30,-4,"oops\n2024-03-17,12,25,',
        ",When,Ida’s score,Max’s score,Sam\n0,45368,30,-4,-\n1,45368,12,25,n/a\n2,Average,21,10.5,",
        "2024\nDay,Ida,Max\n17 March,30,-4\nMar 17th,12,25\n,42,21",
        "Date,Ida,Max,,Player,Total\n2024-03-17,30,-4,,Ida,42\n17 Mar 2024,12,25,,Max,21",
        "Year,Month,Day,Ida,Max\n2024,3,17,30,-4\n2024,March,17,12,25",
        "Date,Ida,Max\n2024-03-17,30,-4\n\nDate,Max,Ida\n2024-03-17,25,12",
        "Date,Player,Score\n2024-03-17,Ida,30\n,Max,-4\n,Ida,12\n,Max,25",
        "Score,Name,Date\n30,Ida,2024-03-17\n12,Ida.,2024-03-17\n-4,Max,2024-03-17\n25,Max,2024-03-17",
        "2024-03-17,Ida,30\n2024-03-17,Max,-4\n2024-03-17,Ida,12\n2024-03-17,Max,25",
        "Date,Game,Golfer,Tally\n2024-03-17,A,Ida,30\n2024-03-17,B,Ida,12\n,B,Max,25\n,A,Max,-4",
        "Date,Player,Game 1,Game 2,Total\n2024-03-17,Ida,30,12,42\n2024-03-17,Max,-4,25,21",
        "Date,Player 1,Score 1,Player 2,Score 2\n2024-03-17,Ida,30,Max,-4\n2024-03-17,Max,25,Ida,12",
        "Player,2024-03-17,2024-03-17,Total\nIda,30,12,42\nMax,-4,25,21",
        "Date,Name,H1,H2,Total\n2024-03-17,Ida,10,20,30\n,Max,1,-5,-4\n,Ida,1,11,\n,Max,5,20,",
        "Date,Hole,Ida,Max\n2024-03-17,1,10,1\n,2,20,-5\n,Total,30,-4\n,1,1,5\n,2,11,20",
        "Date: 17 March 2024\n,1,2,3,4,5\nIda,6,6,6,6,6\nMax,0,0,0,1,-5"
        "\n\n,1,2,3,4,5\nIda,0,0,0,0,12\nMax,5,5,5,5,5",
        "日付,Ida,Max\n令和6年3月17日,30,▲4\nR6.3.17,12*,25",
        "Date,Scores,,Notes\n,Ida,Max\n2024-03-17,30,-4,fun\n2024-03-17,12,25",
        ",Ida,,Max\nDate,Score,Place,Score,Place\n2024-03-17,30,2,-4,1\n2024-03-17,12,1,25,2",
        "Date,Ida,,Max\n,Out,In,Out,In\n2024-03-17,9,21,1,-5\n2024-03-17,6,6,5,20",
        "Date,Ida front 9,Ida back 9,Max’s front,Max’s back\n2024-03-17,9,21,1,-5\n2024-03-17,6,6,5,20",
        "Date,Player,Front nine,Back nine\n2024-03-17,Ida,9,21\n,Max,1,-5\n,Ida,6,6\n,Max,5,20",
        "Date,Player,Out,In,Total\n2024-03-17,Ida,9,21,\n,Max,,,-4\n,Ida,12,,12\n,Max,5,20,25",
        "Date,Ida,Max,Out,Winner\n2024-03-17,30,-4,Ida,max\n2024-03-17,12,25,Max,who knows",
        "Date,Player,Score,Winner\n2024-03-17,Ida,30,no\n,Max,-4,yes\n,Ida,12,Ida\n,Max,25,Ida",
        "Date,Ida,,,Max\n,Out,In,Total,Out,In,Total\n2024-03-17,9,21,30,1,-5,-4\n2024-03-17,6,6,12,5,20,25",
        "Date,Name,Hole,,,,,Total\n,,1,2,3,4,5\n2024-03-17,Ida,6,6,6,6,6,30\n,Max,0,0,0,1,-5,-4"
        "\n,Ida,0,0,0,0,12,12\n,Max,5,5,5,5,5,25",
        "Our games,,by Ida\nDate,Player,Score\n2024-03-17,Ida,30\n,Max,-4\n,Ida,12\n,Max,25",
        "Date,Round,Player,Hole,Strokes\n2024-03-17,1,Ida,1,30\n,1,Max,1,-4\n,2,Ida,1,12\n,2,Max,1,25",
    ],
)
def test_every_layout_and_way_of_saving_gives_the_same_games(file):
    reading = reading_of(file)
    assert games_in(reading) == TWO_GAMES, left_out(reading)
    assert not asked(reading) and not reading.ambiguous_date


@pytest.mark.parametrize(
    "headings",
    [
        *("التاريخ,اللاعب,الحفرة 1,المجموع", "Datum,Spieler,Loch 1,Summe", "FECHA,Jugador,Hoyo 1,Puntos"),
        *("Date,Joueur,Trou 1,Résultat", "Data,Giocatore,Buca 1,Totale", "日付,プレイヤー,1番ホール,合計"),
        *("Datum,Speler,Hole 1,Totaal", "Data,Imię,Dołek 1,Wynik", "Data,Jogador,Buraco 1,Pontuação"),
        *("Дата,Игрок,Лунка 1,Счёт", "日期,玩家,第1洞,总分", "Game date,Player name,Round 1,Final score"),
    ],
)
def test_headings_are_known_in_every_language(headings):
    reading = reading_of(f"{headings}\n2024-03-17,Ida,30,30\n2024-03-17,Max,4,4\n2024-03-18,Ida,3,5")
    assert games_in(reading) == [("2024-03-17", {"Ida": 30, "Max": 4})]
    assert reading.games[0].game.totals_of is None
    assert {each.role for each in reading.columns.values()} == {"date", "player", "on_hole", "score"}


@pytest.mark.parametrize("tag", on_offer())
def test_a_date_is_read_in_every_form_that_a_language_writes(tag):
    for month in range(1, 13):
        day = date(2023, month, 14)
        for form in ("short", "medium", "long", "full"):
            typed = format_date(day, form, tag.replace("-", "_"))
            assert set(spelt(typed)) - {None} == {day}, typed


@pytest.mark.parametrize(
    "typed",
    [
        "14-Mar-23",
        "20230314",
        "2023-03-14T21:05:00",
        "3/14/2023 9:05 PM",
        "١٤/٠٣/٢٠٢٣",
        "Tue, March 14th, 2023",
    ],
)
def test_other_spellings_of_a_date(typed):
    assert set(spelt(typed)) - {None} == {date(2023, 3, 14)}


@pytest.mark.parametrize("typed", ["88", "2023-02-30", "14 March", "soon", "1.5", "14/14/2023", "1969-12-31"])
def test_what_is_no_date(typed):
    assert not any(spelt(typed))


@pytest.mark.parametrize(
    ("names", "encoding", "language"),
    [
        *(
            ("Zoë,Iñaki", "cp1252", "en"),
            ("Hélène,Søren", "cp1252", "en"),
            ("Michał,Małgosia", "cp1250", "pl"),
        ),
        *(("Аня,Борис", "cp1251", "en"), ("太郎,さくら", "cp932", "ja"), ("小明,奶奶", "gb18030", "zh-Hans")),
    ],
)
def test_names_survive_an_old_encoding(names, encoding, language):
    book = book_in(f"Date,{names}\n2024-03-17,1,2".encode(encoding), language)
    assert ",".join(book.sheets[0].lines[0].cells[1:]) == names


def test_the_keeper_can_choose_another_reading_of_the_letters():
    body = "Date,Michał,Ola\n2024-03-17,1,2".encode("cp1250")
    assert ("cp1250", "Michał") in book_in(body).spellings
    assert book_in(body, encoding="cp1250").sheets[0].lines[0].cells[1] == "Michał"


def test_day_and_month_are_asked_unless_another_date_settles_them():
    file = "Date,Ida,Max\n03/04/2024,1,2\n"
    assert reading_of(file).ambiguous_date
    assert [games_in(reading_of(file, date_order=each))[0][0] for each in ("dmy", "mdy")] == [
        "2024-04-03",
        "2024-03-04",
    ]
    settled = reading_of(file + "03/14/2024,1,2")
    assert not settled.ambiguous_date and games_in(settled)[0][0] == "2024-03-04"
    assert reading_of(file + "03/14/2024,1,2\n14/03/2024,1,2").ambiguous_date


@pytest.mark.parametrize(
    ("file", "heading", "answer", "games"),
    [
        ("Date,Ida,Max,Pot\n2024-03-17,1,2,3\n2024-03-18,5,4,9", "Pot", "ignored", 2),
        ("Date,Ida,Max,Ida wins\n2024-03-17,1,2,1\n2024-03-18,5,4,0", "Ida wins", "ignored", 2),
        ("Date,Round,Ida,Max\n2024-03-17,1,5,2\n2024-03-17,2,5,4\n2024-03-17,3,0,4", "Round", "hole", 1),
        ("Date,Round,Ida,Max\n2024-03-17,1,5,2\n2024-03-17,2,5,4\n2024-03-17,3,0,4", "Round", "game", 3),
        ("Date,Ida,Ronda\n2024-03-17,1,62\n2024-03-18,5,90\n2024-03-19,5,40", "Ronda", "person", 3),
        (
            "Date,Ida,Max,Winner,Beers\n2024-03-17,12,30,Ida,4\n2024-03-18,40,-3,Max,2\n2024-03-19,9,20,Ida,3",
            "Beers",
            "ignored",
            3,
        ),
        ("Date,Ida,Max,Guests\n" + "2024-03-17,52,30,4\n2024-03-18,40,-3,2\n" * 2, "Guests", "ignored", 4),
        ("Date,Player,Tally,Age\n2024-03-17,Ida,5,80\n2024-03-17,Max,9,12", "Tally", "score", 1),
    ],
)
def test_a_column_that_could_be_several_things_is_asked_about(file, heading, answer, games):
    column = next(each for each in asked(reading_of(file)) if each.heading == heading)
    answered = reading_of(file, **{column.key: answer})
    assert not asked(answered) and [len(totals) for _, totals in games_in(answered)] == [2] * games


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        ("Date,Ida,Max,Sam\n2024-03-17,7l,2,3", [((2,), "BAD_SCORE")]),
        ("Date,Ida,Max\n2024-03-16,7l,2O\n2024-03-17,7,", [((2,), "BAD_SCORE"), ((3,), "PLAYERS")]),
        ("Date,Ida,Max\n2024-03-17,7.5,2", [((2,), "BAD_SCORE")]),
        ("Date,Ida,Max\n2024-03-17,7,\n2024-03-18,,8", [((2,), "PLAYERS"), ((3,), "PLAYERS")]),
        (
            "Date,Ida,Max\n2024-02-30,7,2\n2031-01-01,7,2\n,1,9",
            [((2,), "BAD_DATE"), ((3,), "FUTURE_DATE"), ((4,), "NO_DATE")],
        ),
        ("Date,Name,Score\n2024-03-17,Ida,5\n,Max,?\n,Sam,4", [((3, 2, 4), "BAD_SCORE")]),
        ("Date,Name,Score\n2024-03-17,Ida,5\n,,6\n,Sam,4", [((3, 2, 4), "NO_NAME")]),
        (
            "Date,Name,Score\n2024-03-17,Ida,5\n2024-03-17,Max,6\n2024-03-71,Sam,4",
            [((2, 3), "BAD_DATE"), ((4,), "BAD_DATE")],
        ),
        ("Date,Name,1,2,Total\n2024-03-17,Ida,5,5,10\n,Max,6,6,13", [((3, 2), "WRONG_TOTAL")]),
        ("Date,Name,1,2\n2024-03-17,Ida,5,5\n,Max,6,", [((3, 2), "NO_HOLE")]),
        ("Date,Place,Name,Score\n2024-03-17,1,Ida,90\n,2,Max,6", [((2, 3), "WRONG_PLACES")]),
    ],
)
def test_a_game_with_a_fault_is_left_out_whole_with_the_reason(rows, expected):
    reading = reading_of(rows)
    assert (games_in(reading), left_out(reading)) == ([], expected)


def test_an_empty_place_makes_no_leaver_in_anybody_else_s_file():
    game = reading_of("Date,Name,1,2,Place\n2024-03-17,Ida,5,3,1\n,Max,7,3,").games[0].game
    assert not any(row.left for row in game.rows)


def test_a_row_with_no_date_takes_the_one_above_if_the_keeper_says_so():
    file = "Date,Ida,Max\n2024-03-17,30,-4\n,12,25"
    assert reading_of(file).has_rows_without_dates
    assert games_in(reading_of(file, date_above="on")) == TWO_GAMES


def days_in(reading):
    return [day for day, _totals in games_in(reading)]


@pytest.mark.parametrize(
    "file",
    [
        "Date,Ida,Max\nApr 3,9,8\nDec 24,9,8\nApr 3,9,8",
        "Since 2021\nDate,Ida,Max\nApr 3,9,8\nDec 24,9,8\nApr 3,9,8",
        "Season 2021-22\nDate,Ida,Max\n3.4.,9,8\n24.12.,9,8\n3.4.,9,8",
        "Date,Name,Score\nApr 3,Ida,9\n,Max,8\nDec 24,Ida,9\n,Max,8\nApr 3,Ida,9\nApr 3,Max,8",
        "Player,3 Apr,24 Dec,3 Apr\nIda,9,9,9\nMax,8,8,8",
        "".join(f"{day}\nHole,Ida,Max\n1,9,8\n" for day in ("Apr 3", "Dec 24", "Easter Apr 3")),
    ],
)
def test_the_year_is_asked_for_each_stretch_of_dates_that_have_none(file):
    reading = reading_of(file)
    assert [len(dates) for dates in reading.without_years.values()] == [2, 1]
    assert not reading.games and {why for _rows, why in left_out(reading)} == {"NO_YEAR"}
    assert days_in(reading_of(file, year_1="2021", year_2="2022")) == [
        "2021-04-03",
        "2021-12-24",
        "2022-04-03",
    ]


def test_dates_with_the_newest_first_are_one_stretch():
    assert len(reading_of("Date,Ida,Max\nDec 24,9,8\nJul 4,9,8\nApr 3,9,8").without_years) == 1


@pytest.mark.parametrize(
    "file",
    [
        "Date,Ida,Max\n2021\nApr 3,9,8\nDec 24,9,8\n2022\nJan 1,9,8",
        ",2021,,2022\nPlayer,3 Apr,24 Dec,1 Jan\nIda,9,9,9\nMax,8,8,8",
        "".join(
            f"{title}\nHole,Ida,Max\n1,9,8\n"
            for title in ("At the lake 4/3/2021", "12/24/2021", "Game 3 on 1 January 2022 (snow)")
        ),
    ],
)
def test_a_year_or_a_date_is_taken_from_above(file):
    reading = reading_of(file)
    assert days_in(reading) == ["2021-04-03", "2021-12-24", "2022-01-01"]
    assert not reading.left_out and not reading.without_years


def test_a_block_with_a_mistyped_date_does_not_take_the_one_before():
    reading = reading_of("2024-03-17\nHole,Ida,Max\n1,9,8\n2024-02-31\nHole,Ida,Max\n1,7,8")
    assert (days_in(reading), left_out(reading)) == (["2024-03-17"], [((6,), "BAD_DATE")])


def test_a_date_in_the_title_of_a_whole_sheet_is_not_taken_for_every_game():
    assert reading_of("Scores since 1 May 2019\nIda,Max\n9,8\n7,6").has_no_dates


def test_a_workbook_s_sheets_are_all_read_and_one_that_adds_them_up_is_left_out():
    year = {"B3": "Day", "C3": "Ida", "D3": "Max", "B4": "17 March", "C4": 30, "D4": -4}
    later = {
        "A1": "Date",
        "B1": "Ida",
        "C1": "Max",
        "A2": 45368,
        "B2": 12,
        "C2": 25,
        "A3": 45369,
        "B3": "#REF!",
        "C3": 1,
    }
    totals = {"A1": "Player", "B1": "Total", "A2": "Ida", "B2": 42, "A3": "Max", "B3": 21}
    reading = reading_of(xlsx({"2024": year, "Later": later, "Empty": {}, "All": totals}))
    assert games_in(reading) == TWO_GAMES
    assert left_out(reading) == [((3,), "BAD_SCORE"), ((2, 3), "NO_DATE")]
    day = date(2024, 3, 17)
    assert games_in(reading_of(ods([["Date", "Ida", "Max"], [day, 30, -4], [day, 12, 25]]))) == TWO_GAMES


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (lambda: b",,,\r\n,,,", "NO_SHEET"),
        (lambda: b"Dear Ida,\nsee you on Sunday.", "NO_SCORES"),
        (lambda: b"\x89PNG\r\n" + bytes(range(256)) * 4, "NOT_A_SHEET"),
        (lambda: b'{"play_nine":"clubhouse"}', "A_CLUBHOUSE_FILE"),
        (lambda: b"1,2\n" * 200, "TOO_MANY_CELLS"),
        (lambda: b"1," * 300, "TOO_WIDE"),
        (lambda: zipped({"letter.txt": "Dear Ida"}), "NOT_A_SHEET"),
        (lambda: xlsx({"A": {"A1": 1}})[:200], "NOT_A_SHEET"),
        (lambda: zipped({"xl/workbook.xml": " " * 2**21}), "UNPACKS_TOO_LARGE"),
        (lambda: xlsx({"A": {f"A{row}": row for row in range(1, 200)}}), "TOO_MANY_CELLS"),
        (lambda: xlsx({"A": {"A1": 1, "XFD1048576": 2}}), "TOO_MANY_CELLS"),
    ],
)
def test_what_cannot_be_imported_is_refused_with_the_cause(body, reason, monkeypatch):
    monkeypatch.setattr(cells, "MAX_ROWS", 100)
    monkeypatch.setattr(cells, "MAX_UNPACKED_MEGABYTES", 1)
    with pytest.raises(Refused) as refused:
        reading_of(body())
    assert refused.value.reason.name == reason


@pytest.mark.parametrize(
    ("file", "why"),
    [
        ("Date,Ida,Max,Winner\n2024-03-17,30,-4,Ida\n2024-03-17,12,25,Max", "WRONG_WINNER"),
        ("Date,Ida,Max,Winner\n2024-03-17,30,-4,Max & Ida", "WRONG_WINNER"),
        ("Date,Player,Score,Winner\n2024-03-17,Ida,30,yes\n,Max,-4,", "WRONG_WINNER"),
        ("Date,Player 1,Score 1,Player 2,Score 2,Sieger\n2024-03-17,Ida,30,Max,-4,Ida", "WRONG_WINNER"),
        ("Date,Player,Out,In,Total\n2024-03-17,Ida,9,20,30\n,Max,1,-5,-4", "WRONG_HALVES"),
        ("Date,Player,Out,In\n2024-03-17,Ida,9,\n,Max,1,-5", "NO_SCORE"),
    ],
)
def test_a_game_whose_winner_or_halves_do_not_fit_its_totals_is_left_out(file, why):
    reading = reading_of(file)
    assert (reading.games, {reason for _rows, reason in left_out(reading)}) == ([], {why})


def test_the_keeper_can_say_that_a_column_of_winners_is_nothing_to_import():
    file = "Date,Ida,Max,Winner\n2024-03-17,30,-4,Ida\n2024-03-17,12,25,Max"
    *_others, winners = reading_of(file).columns
    assert games_in(reading_of(file, **{winners: "ignored"})) == TWO_GAMES
