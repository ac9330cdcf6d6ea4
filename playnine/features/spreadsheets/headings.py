"""What a column's heading says that it holds, in any of the game's languages."""

import re
import unicodedata
from collections.abc import Sequence
from enum import StrEnum
from functools import cache, lru_cache
from typing import NamedTuple

from playnine.common.unicode_patterns import pattern
from playnine.features.clubhouse.model.past import number_in
from playnine.i18n import _
from playnine.i18n.catalogues import on_offer


class Role(StrEnum):
    """Where a heading has several known words, the earliest of these wins."""

    IGNORED = "ignored"
    # Front or back: two of them add up to a total.
    HALF = "half"
    DATE = "date"
    YEAR = "year"
    MONTH = "month"
    # How many the game had.
    HOLES = "holes"
    # Which hole the row is.
    HOLE = "hole"
    PLACE = "place"
    SCORE = "score"
    POINTS = "points"
    PLAYER = "player"
    # Tells one game from the next.
    GAME = "game"
    # Some say it for a game, and some for a hole.
    ROUND = "round"
    # The heading is somebody's name, and the cells are their scores.
    PERSON = "person"
    # The score on the hole that the heading numbers.
    ON_HOLE = "on_hole"
    # Who won, which is held against the scores.
    WINNER = "winner"
    # Only our own files have these.
    ON_EXTRA_HOLE = "on_extra_hole"
    EXTRA_HOLES = "extra_holes"
    UTC = "utc"
    RULES = "rules"
    COMPUTER = "computer"
    REAL_CARDS = "real_cards"


class Heading(NamedTuple):
    # None if it has a word that is not known.
    role: Role | None
    number: int | None = None
    # The roles of those of its words that are.
    hints: frozenset[Role] = frozenset()


_TOTALS = """total totals sum subtotal gesamt summe insgesamt gesamtpunkte totale totali somma totaal som
totaux somme totales totais suma soma razem łącznie итог итого всего сумма المجموع مجموع الإجمالي 合計
总计 合计 总分 总杆"""
_FIGURES = """average averages avg mean wins won best worst lowest highest par durchschnitt schnitt
mittelwert siege moyenne victoires promedio media victorias vittorie gemiddelde gemiddeld gewonnen
overwinningen vitórias średnia wygrane среднее победы побед المتوسط المعدل 平均 勝利 勝利数 胜场"""
_WINNERS = """winner winners champion sieger gewinner gagnant vainqueur ganador ganadora vincitore winnaar
vencedor zwycięzca победитель الفائز 勝者 優勝 赢家 获胜者 胜者 冠军"""
_WORDS = {
    Role.IGNORED: f"""{_FIGURES} {_WINNERS} loser notes note comment comments remark remarks
    memo location venue where host dealer time duration minutes margin difference diff
    running cumulative weather week weekday players games verlierer notiz notizen
    bemerkung bemerkungen kommentar anmerkung hinweis ort uhrzeit spiele remarque
    remarques commentaire commentaires lieu heure nota notas comentario comentarios
    observaciones lugar hora commenti luogo notitie notities opmerking opmerkingen
    locatie tijd observação observações obs local uwagi uwaga notatki
    заметки примечание примечания комментарий время ملاحظات ملاحظة المكان メモ 備考 場所
    备注 地点""",
    Role.HALF: """out in front back vorne hinten aller retour andata ritorno 前半 後半 后半 アウト イン 前九
    后九""",
    Role.DATE: """date dates day when timestamp datum tag spieltag jour fecha día data giorno dag dzień
    дата день التاريخ تاريخ اليوم 日付 日時 年月日 日 日期""",
    Role.YEAR: "year season jahr saison année año anno jaar ano rok год السنة 年 年份",
    Role.MONTH: "month monat mois mes mese maand miesiąc месяц الشهر 月 月份",
    Role.HOLES: "holes löcher trous hoyos buche buracos dołki dołków лунки лунок الحفر ホール数 洞数",
    Role.HOLE: """hole hand loch bahn trou hoyo buca buraco dołek лунка الحفرة حفرة ホール 番ホール
    ホール目 洞""",
    Role.PLACE: """place rank position pos platz platzierung rang puesto posición posto posizione plaats
    posição colocação miejsce место المركز الترتيب 順位 名次 排名""",
    Role.SCORE: f"""{_TOTALS} score scores result strokes ergebnis schläge punktzahl résultat coups
    resultado puntuación puntaje golpes punteggio risultato colpi uitslag slagen pontuação placar tacadas
    wynik uderzenia счёт результат удары النتيجة الضربات スコア 打数 得点 点数 分数 得分 成绩 杆数""",
    Role.POINTS: "points pts punkte puntos punti punten pontos punkty очки баллы النقاط نقاط ポイント 积分",
    Role.PLAYER: """player name who golfer spieler spielerin joueur joueuse nom prénom jugador jugadora
    nombre giocatore nome speler naam jogador gracz imię игрок имя اللاعب لاعب الاسم プレイヤー
    プレーヤー 名前 氏名 選手 玩家 姓名 名字 选手""",
    Role.GAME: """game match table id spiel partie tisch jeu partida juego mesa partita tavolo spel potje
    tafel jogo gra partia stół игра партия стол المباراة اللعبة ゲーム 試合 局 场次""",
    Role.ROUND: "round runde manche tour ronda mano giro ronde rodada runda раунд الجولة ラウンド 回 轮 回合",
}
# These say nothing of a column, unless they are all that it says.
_COUNTING = "no nr num number numero nummer n № # 番号 序号 编号"
_SMALL = "of the nine played final grand de du del do da der des di van la s 第 番 目"
_WHOLE = {
    "h": Role.HOLE,
    "r": Role.ROUND,
    "finished utc": Role.UTC,
    "house rules": Role.RULES,
    "computer": Role.COMPUTER,
    "extra holes": Role.EXTRA_HOLES,
    "holes played": Role.IGNORED,
    "real cards": Role.REAL_CARDS,
}


def folded(text: str) -> str:
    """With no capitals, accents or invisible marks, and with plain digits and dashes."""
    bare = pattern(r"[\p{Mn}\p{Cf}]").sub("", unicodedata.normalize("NFKD", text.casefold()))
    return re.sub(r"[^\D0-9]", lambda digit: str(int(digit[0])), pattern(r"\p{Pd}|−").sub("-", bare))


@lru_cache(4096)
def heading(text: str) -> Heading:
    words, digits = _words_in(text), re.findall(r"\d+", folded(text))
    number = int(digits[0]) if len(digits) == 1 else None
    if (figure := number_in(text)) is not None:
        return Heading(Role.ON_HOLE, figure)
    roles, counting, small = _vocabulary()
    telling = [word for word in words if word not in counting | small]
    hints = frozenset(roles[word] for word in telling if word in roles)
    role = _WHOLE.get(" ".join(words)) if number or len(text) > 1 else None
    if role is None and telling and all(word in roles for word in telling):
        role = min(hints, key=list(Role).index)
    if not telling and number is None and counting.intersection(words):
        role = Role.GAME
    if number is not None and (not telling or role in (Role.HOLE, Role.ROUND)):
        role = Role.ON_HOLE
    return Heading(role, number, hints)


def own_heading(text: str) -> Heading | None:
    """One that our own scorecards have, in whichever language they were saved."""
    digits = re.search(r"\d+", text)
    role = _own_headings().get(tuple(_words_in(text)))
    return Heading(role, int(digits[0]) if digits else None) if role else None


def is_our_own(headings: Sequence[str]) -> bool:
    """Only there does an empty cell mean that somebody came late, or left."""
    roles = {heading(each).role for each in headings}
    return Role.UTC in roles or (Role.PLACE in roles and any(map(own_heading, headings)))


@lru_cache(4096)
def is_summary(text: str) -> bool:
    """Whether a row that is labelled so adds other rows up."""
    words, (roles, _counting, small) = _words_in(text), _vocabulary()
    return not _summaries().isdisjoint(words) and all(word in roles or word in small for word in words)


def is_of_winners(text: str) -> bool:
    return heading(text).role is Role.IGNORED and not set(_words_in(_WINNERS)).isdisjoint(_words_in(text))


def name_in(text: str) -> str:
    """From a heading such as "Ann’s score"."""
    words = [word for word in text.split() if heading(word).role not in (Role.SCORE, Role.POINTS)]
    return re.sub(r"['’]s$", "", " ".join(words).strip(" -:")) if 0 < len(words) < len(text.split()) else text


def owner_of_half(text: str) -> str:
    """From a heading such as "Ann’s front 9". Empty if it names nobody."""
    words = (word for word in text.split() if folded(word) not in ("9", "nine"))
    rest = " ".join(word for word in words if heading(word).role not in (Role.HALF, Role.SCORE))
    return re.sub(r"['’]s$", "", rest.strip(" -:"))


def _words_in(text: str) -> list[str]:
    return pattern(r"[\p{L}#]+").findall(folded(text))


@cache
def _summaries() -> set[str]:
    return set(_words_in(f"{_TOTALS} {_FIGURES}"))


@cache
def _vocabulary() -> tuple[dict[str, Role], set[str], set[str]]:
    roles = {word: role for role, words in _WORDS.items() for word in _words_in(words)}
    return roles, set(_words_in(_COUNTING)), set(_words_in(_SMALL))


@cache
def _own_headings() -> dict[tuple[str, ...], Role]:
    messages = (
        (_("Extra hole {hole}", hole=1), Role.ON_EXTRA_HOLE),
        (_("Started on"), Role.IGNORED),
    )
    languages = [offer.load() for offer in on_offer().values()]
    return {tuple(_words_in(each.text(words))): role for each in languages for words, role in messages}
