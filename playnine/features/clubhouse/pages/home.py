"""A clubhouse's own page. It is made from running totals, and reads no older game."""

from collections.abc import Sequence
from typing import NamedTuple

from playnine.features.clubhouse.model.entries import Entry
from playnine.features.clubhouse.model.house import Clubhouse
from playnine.features.clubhouse.model.ladder import Order, ladder_of
from playnine.features.clubhouse.model.seasons import season_of
from playnine.i18n import Joined, Message, Name, Words, _, ngettext
from playnine.web.pages.common import Link, tab_title
from playnine.web.screens.parts import Page, Piece
from playnine.web.screens.sharing import Share
from playnine.web.screens.slots import FeatureSlot

from .games import GameList, latest_games
from .ladder import Ladder, ladder_piece
from .luck import LuckChart, luck_chart, to_work_out
from .records import HonoursBoard, boards_of
from .rivalries import Rivalries, rivalries_of
from .seasons import Champions, champions_of, review_link, season_tabs
from .shared import Tab, path_of

LATEST_GAMES = 8
RIVALRIES = 6
OTHER_BOARDS = 8
SECTIONS: FeatureSlot[Clubhouse, Piece] = FeatureSlot()
# Other ways for a keeper to bring games in.
WAYS_IN: FeatureSlot[Clubhouse, Link] = FeatureSlot()


class Showing(NamedTuple):
    # None for all time.
    season: int | None
    order: Order
    # That season's last few games.
    latest: Sequence[Entry]
    this_year: int


class ClubhousePage(Page):
    template = "features/clubhouse/page.html"
    title: Words
    name: Name
    facts: Joined
    warnings: tuple[Message, ...]
    link: str
    seasons: tuple[Tab, ...]
    review: Link | None
    # In place of all that needs a game.
    no_games: Message | None
    ways_in: tuple[Link, ...]
    champions: Champions | None
    ladder: Ladder
    board: HonoursBoard | None
    other_boards: tuple[HonoursBoard, ...]
    rivalries: Rivalries | None
    luck: LuckChart | None
    # Addresses that a script asks for, so that the chart has more games the next time.
    to_work_out: tuple[str, ...]
    games: GameList
    every_game: Link
    share: Share
    downloads: tuple[Link, ...]
    tools: Link
    # Other features'.
    sections: tuple[Piece, ...] = ()


def clubhouse_page(
    house: Clubhouse,
    site: str,
    you: int | None,
    showing: Showing,
    *,
    is_keeper: bool,
    is_unsaved: bool = False,
    missing: int = 0,
) -> ClubhousePage:
    """`you` is the member who last played on this browser. `is_unsaved` if its link could not be stored."""
    whole, season = house, showing.season
    house = season_of(whole, season, showing.latest) if season else whole
    boards, here = boards_of(house), path_of(house)
    games = ngettext("{n} game", "{n} games", house.tally.games)
    members = ngettext("{n} member", "{n} members", len(house.members))
    full = _("This clubhouse is full, so new games do not count here. Start another after your next game.")
    unsaved = _(
        "This phone could not be remembered just now, so its games may not count here. Reload to try again."
    )
    lost = _(
        "Games missing from this server: {missing} of {games}. The rest are here. The server’s owner may "
        "have a backup.",
        missing=missing,
        games=whole.size,
    )
    warnings = (lost, missing), (full, whole.is_full), (unsaved, is_unsaved)
    empty = _("No games yet. A clubhouse with none lapses 90 days after its last visit.")
    no_games = _("No game counts in {year}.", year=season) if season and not house.tally.games else None
    ways_in = (*WAYS_IN(whole), Link(_("Add a past game"), f"{here}/add"))
    return ClubhousePage(
        sections=() if season else SECTIONS(whole),
        title=tab_title(Name(house.name)),
        name=Name(house.name, whole=True),
        facts=Joined((season, games, members) if season else (games, members), " · "),
        warnings=tuple(words for words, applies in warnings if applies),
        link=house.link,
        seasons=season_tabs(whole, season, showing.order),
        review=review_link(whole, season) if season and house.tally.games else None,
        no_games=no_games if whole.size else empty,
        ways_in=ways_in if is_keeper else (),
        champions=champions_of(whole, showing.this_year),
        ladder=ladder_piece(house, ladder_of(house), you, season, showing.order),
        board=boards[0] if boards else None,
        other_boards=boards[1 : 1 + OTHER_BOARDS],
        rivalries=rivalries_of(house, RIVALRIES),
        luck=luck_chart(house),
        to_work_out=to_work_out(house),
        games=latest_games(house, LATEST_GAMES),
        every_game=Link(_("Every game"), f"{here}/games"),
        share=Share(site + here),
        downloads=(
            Link(
                _("Download the clubhouse <small>To keep, or to restore elsewhere</small>"), f"{here}.json.gz"
            ),
            Link(_("Download its games <small>As CSV, for a spreadsheet</small>"), f"{here}.csv"),
        ),
        tools=Link(
            _("Keeper’s tools <small>And a link to save against a lost phone</small>")
            if is_keeper
            else _("Keepers and this phone"),
            f"{here}/keepers",
        ),
    )
