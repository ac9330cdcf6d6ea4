"""A scene's room with a browser for each of its players and its TV, and a clock to move."""

from playnine.room import play
from playnine.room.forms import accept
from playnine.room.forms.tokens import token_for
from playnine.room.people.presence import CHECK_IN_EVERY
from playnine.rules import Move
from playnine.web.http.identity import csrf_token_of, device_of
from tests.support.browser import play_until
from tests.support.rooms import brisk_move_of
from tests.support.scenes import cookie_of, scene

# One for each phase, and one with a card in the host's hand.
EVERY_MOMENT = ("lobby", "opening", "playing", "holding", "scored", "finished")


class Party:
    """`ann` is the host, and it is her turn in mid-hole. No `moment` is the room as stored."""

    def __init__(self, site, moment="lobby", players=3, room=None, **options):
        self.site = site
        if moment:
            site.put(room or scene(moment, players, **{"holes": 3, **options}))
        self.phones = [site.browser(number, "/play/KRTV") for number in range(len(self.room.people))]
        self.ann, self.bo, self.carmen = [*self.phones, None, None, None][:3]
        self.tv = site.browser("tv", "/tv/KRTV")

    @property
    def room(self):
        return self.site.room()

    @property
    def host(self):
        return self.room.player(self.room.host).name

    def player(self, name):
        return next(player for player in self.room.players if player.name == name)

    def stranger(self):
        return self.site.browser(at="/")

    def wait(self, seconds, awake=None):
        """Let time pass while these screens, or all of them, keep polling."""
        until = self.site.clock.now + seconds
        while self.site.clock.now < until:
            self.site.clock.now = min(until, self.site.clock.now + CHECK_IN_EVERY)
            for screen in [*self.phones, self.tv] if awake is None else awake:
                screen.poll()

    def send(self, who, to="/play/KRTV", **fields):
        """Post fields that no button offers, from a scene's player, with a current token."""
        token = token_for(self.room, who if isinstance(who, int) else 0)
        form = {"csrf": csrf_token_of(cookie_of(who)), "token": str(token), **fields}
        return self.site.browser(who).request("POST", to, form)

    def play_on(self, *phones, until=play_until):
        """To the end of a game, from wherever the room is, using only these phones' buttons."""
        for action in ("rematch", "start"):
            for phone in phones:
                if action in phone.reload().actions:
                    phone.act(action, holes="1")
        return until(phones, "finished")

    def hurry_on(self, *phones):
        return self.play_on(*phones, until=hurry_until)


def hurry_until(phones, *phases):
    """Like `play_until`, for "scored" or "finished", but with pages only for last turns and deals."""
    while True:
        for phone in phones:
            if "next" in phone.reload().actions and phone.page.phase not in phases:
                phone.post(*phone.page.form("action", "next"))
        while sum(map(_move_without_a_page, phones)):
            pass
        page = play_until(phones, "scored", "finished")
        if page.phase in phases:
            return page


def _move_without_a_page(phone):
    """Whether this browser had a move to make before the last turns."""
    service = phone.client.application.extensions["playnine"].service
    code, device = phone.page.path.rpartition("/")[2], device_of(phone.client.get_cookie("playnine").value)
    room = service.look(code, device).room
    movers = [player.id for player in room.players_on(device) if player.id in play.to_move(room)]
    if not movers or room.game.hole.last_turns:
        return False
    token, move = token_for(room, movers[0]), Move.parse(brisk_move_of(room.game, movers[0]))
    service.change(code, device, lambda room, now: accept.make_move(room, device, token, move, now))
    return True
