"""A "take your time" table whose players wait to be told, and so hold it to docs/turn-alerts.md."""

import json
import secrets
import threading
import time
from typing import ClassVar, NamedTuple

from cryptography.exceptions import InvalidTag

from harness.push_service import PushService, decrypt
from harness.refereed.party import Party, at_once
from harness.refereed.ready_golf import ReadyParty
from harness.refereed.referee import Discrepancy
from harness.servers import PATIENCE

TURN = "Your turn in Play Nine, {}!"
JOINED = "{} joined."
DEAL = "The hole is over. Any player can deal the next."
OVER = "Our game of Play Nine is over. See how it ended."
TURNS_AWAY_ONE_IN = 50
# An alert that failed is tried again ever more slowly.
LONGEST_WAIT = 3 * PATIENCE


class Inboxes(PushService):
    """Each subscription has a secret of its own. Now and then the service is too busy to take an alert."""

    def __init__(self):
        super().__init__()
        self._lock, self._inboxes = threading.Lock(), {}
        self._asked = self.turned_away = 0

    def subscribe(self):
        """A subscription, and the list to which the address and the words of each of its alerts are added."""
        name, auth, inbox = secrets.token_hex(8), secrets.token_urlsafe(16), []
        self._inboxes[name] = auth, inbox
        return self.subscription(name, auth), inbox

    def answer(self, to, headers, body):
        with self._lock:
            self._asked += 1
            if self._asked % TURNS_AWAY_ONE_IN == 0:
                self.turned_away += 1
                return 503
        auth, inbox = self._inboxes[to]
        try:
            alert = json.loads(decrypt(body, auth))
        except InvalidTag:
            alert = {"url": None, "body": "something that it cannot decrypt"}
        inbox.append((alert["url"], alert["body"]))
        return 201


class Promise(NamedTuple):
    occasion: object
    words: str
    # How many alerts the player had before whatever brought it about.
    after: int


class SlowParty(Party):
    opened_with: ClassVar = {"mode": "slow"}
    longest_wait = LONGEST_WAIT

    def __init__(self, push, *party, **table):
        self._push, self._inboxes, self._promises = push, {}, {}
        self._arrived, self._waiting_since = frozenset(), None
        super().__init__(*party, **table)
        self._tapped = {0}
        self._note_promises([0] * len(self.phones))

    @property
    def alerts_checked(self):
        return len(self._arrived)

    def go_on(self):
        if self._has_everybody_heard():
            had, self._tapped = [len(self._inboxes[phone]) for phone in self.phones], set()
            super().go_on()
            self._note_promises(had)

    def deal(self):
        """Any player may, so it is the last who has been told."""
        seat = max(set(self._promises) - self._untold())
        self._tapped.add(seat)
        self.phones[seat].open(self.phones[seat].url)
        super().deal(seat)

    def finish(self):
        super().finish()
        while not self._has_everybody_heard():
            pass
        self.check_for_strays()
        return self

    def check_for_strays(self):
        names = self.referee.names
        for seat, phone in enumerate(self.phones):
            own = {TURN.format(names[seat]), DEAL, OVER, *map(JOINED.format, () if seat else names[1:])}
            if strays := set(self._inbox(seat)) - {(phone.url, words) for words in own}:
                raise Discrepancy(f"{names[seat]}, at {phone.url}, was sent {strays}")

    def as_it_stands(self):
        return super().as_it_stands(), self._promises, self._tapped, self._arrived

    def go_back_to(self, earlier):
        table, self._promises, self._tapped, self._arrived = earlier
        super().go_back_to(table)

    def _gather(self, join, phones):
        """The host comes first, and must hear of the newest arrival."""

        def turn_alerts_on(name):
            phone, address = phones[name], phones[name].url
            subscription, self._inboxes[phone] = self._push.subscribe()
            phone.open(f"{address}?open=menu")
            phone.post(phone.press("action", "alerts", subscription=subscription))
            phone.url = address

        host, *guests = phones
        join(host)
        turn_alerts_on(host)
        at_once(join, guests)
        seated, phone = self._seated(), phones[host]
        while (phone.url, words := JOINED.format(seated[-1])) not in self._inboxes[phone]:
            self._look_in(phone, {host: words})
        self._arrived, self._waiting_since = frozenset({(0, "lobby")}), None
        at_once(turn_alerts_on, guests)
        return seated

    def _acknowledge(self, seat, move):
        super()._acknowledge(seat, move)
        self._tapped.add(seat)

    def _free_to_move(self):
        """Whoever has not been told lets the others move first, after which they must be."""
        return sorted(set(self.referee.movers) - self._untold()) or self.referee.movers

    def _inbox(self, seat):
        return self._inboxes[self.phones[seat]]

    def _note_promises(self, had):
        referee, before, self._promises = self.referee, self._promises, {}
        for seat in range(len(self.phones)):
            if referee.phase != "playing" or seat in referee.movers:
                words = {"scored": DEAL, "finished": OVER}.get(
                    referee.phase, TURN.format(referee.names[seat])
                )
                is_old = seat in before and before[seat].occasion == referee.occasion
                self._promises[seat] = before[seat] if is_old else Promise(referee.occasion, words, had[seat])

    def _untold(self):
        return {
            seat
            for seat, promise in self._promises.items()
            if (self.phones[seat].url, promise.words) not in self._inbox(seat)[promise.after :]
        }

    def _has_everybody_heard(self):
        """The alert of whoever tapped last is held back, and of several at once nobody knows who that was."""
        untold = self._untold()
        if len(untold) > 1 or not untold <= self._tapped:
            self._look_in(
                self.phones[0], {self.referee.names[seat]: self._promises[seat].words for seat in untold}
            )
            return False
        self._waiting_since = None
        self._arrived |= {
            (seat, each.occasion) for seat, each in self._promises.items() if seat not in untold
        }
        return True

    def _look_in(self, phone, missing):
        """A table that nobody opens tries nothing again."""
        self._waiting_since = self._waiting_since or time.monotonic()
        if time.monotonic() - self._waiting_since > self.longest_wait:
            raise Discrepancy(f"an alert never came: {missing}")
        time.sleep(0.3)
        phone.open(phone.url)


class SlowReadyParty(SlowParty, ReadyParty):
    pass
