"""A browser with no JavaScript: it reads a page, keeps its cookies, and submits the forms it finds."""

from urllib.parse import urljoin, urlsplit

import requests
from bs4 import BeautifulSoup


class Page:
    def __init__(self, url, status, headers, body):
        self.url, self.status, self.headers, self.body = url, status, headers, body
        self.html = body.decode("utf-8", "replace")
        self._soup = None

    @property
    def soup(self):
        if self._soup is None:
            self._soup = BeautifulSoup(self.html, "lxml")
        return self._soup

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def text(self):
        return " ".join(self.soup.get_text().split())

    @property
    def alert(self):
        found = self.soup.find(role="alert")
        return " ".join(found.get_text().split()) if found else None

    @property
    def phase(self):
        return self.soup.find(id="board")["data-phase"]

    @property
    def hole(self):
        return int(self.soup.find(id="board")["data-hole"])

    @property
    def poll(self):
        return self.soup.find(attrs={"hx-get": True})["hx-get"]

    @property
    def moves(self):
        return [button["value"] for button in self.buttons("move")]

    @property
    def actions(self):
        return [button["value"] for button in self.buttons("action")]

    @property
    def seats(self):
        """Each player's [data-seat], by name."""
        return {seat["data-name"]: seat for seat in self.soup.find_all(attrs={"data-seat": True})}

    @property
    def you(self):
        found = self.soup.find(attrs={"data-you": True})
        return found["data-name"] if found else None

    def grid(self, name):
        slots = self.seats[name].find_all(attrs={"data-slot": True})
        return [slot["data-card"] for slot in sorted(slots, key=lambda slot: int(slot["data-slot"]))]

    def pile(self, which):
        found = self.soup.find(attrs={"data-pile": which})
        return found.get("data-card") if found else None

    def buttons(self, name):
        return [
            button
            for button in self.soup.find_all("button")
            if button.get("name") == name and not button.has_attr("disabled")
        ]

    def form(self, name, value, target=None):
        """The address and fields that pressing this button would send."""
        for button in self.buttons(name):
            form = button.find_parent("form")
            fields = fields_of(form)
            if button["value"] == str(value) and (target is None or fields.get("target") == str(target)):
                return form["action"], fields | {name: button["value"]}
        raise AssertionError(f"no {name}={value} button (target {target}) on {self.path}: {self.text[:400]}")

    def form_to(self, path):
        form = next(form for form in self.soup.find_all("form") if form["action"].endswith(path))
        return form["action"], fields_of(form)


def fields_of(form):
    fields = {}
    for field in form.find_all(["input", "select"]):
        if not field.get("name") or field.has_attr("disabled"):
            continue
        if field.name == "select":
            chosen = field.find("option", selected=True) or field.find("option")
            fields[field["name"]] = chosen.get("value", chosen.text)
        elif field.get("type") not in ("checkbox", "radio"):
            fields[field["name"]] = field.get("value", "")
        elif field.has_attr("checked"):
            fields[field["name"]] = field.get("value", "on")
    return fields


class Browser:
    """Talks to a Flask app in this process, or to a real server given its address."""

    def __init__(self, site, headers=None):
        self.headers = headers or {}
        self.base = site if isinstance(site, str) else "http://localhost"
        self.client = requests.Session() if isinstance(site, str) else site.test_client()
        self.page = None

    def request(self, method, address, data=None, headers=None):
        """One request, following nothing."""
        url, headers = urljoin(self.base, address), self.headers | (headers or {})
        if isinstance(self.client, requests.Session):
            reply = self.client.request(
                method, url, data=data, headers=headers, allow_redirects=False, timeout=30
            )
            return Page(url, reply.status_code, reply.headers, reply.content)
        reply = self.client.open(url, method=method, data=data, headers=headers)
        return Page(url, reply.status_code, reply.headers, reply.data)

    def get(self, address):
        return self._follow(self.request("GET", address))

    def post(self, address, data, headers=None):
        return self._follow(self.request("POST", address, data, headers))

    def reload(self):
        return self.get(self.page.path)

    def poll(self):
        return self.request("GET", self.page.poll, headers={"HX-Request": "true"})

    def open_table(self, **fields):
        address, form = self.get(self.base.rstrip("/") + "/").form_to("/rooms")
        return self.post(address, form | fields).path.rpartition("/")[2]

    def join(self, code, name, **fields):
        address, form = self.get(f"{self.base.rstrip('/')}/join/{code}").form_to("/join")
        return self.post(address, form | {"name": name} | fields)

    def move(self, move):
        return self.post(*self.reload().form("move", move))

    def act(self, action, target=None, **fields):
        """Press an action's button on a fresh page, and say yes if it asks first."""
        address, form = self.reload().form("action", action, target)
        page = self.post(address, form | fields)
        return (
            self.post(*page.form("action", action)) if page.soup.find(attrs={"data-confirm": True}) else page
        )

    def _follow(self, page):
        while page.status == 303:
            page = self.request("GET", page.headers["Location"])
        self.page = page
        return page


def brisk_move(page):
    """A legal move that turns a card up whenever it can, so that holes end soon."""
    grid = page.grid(page.you)
    onto_hidden = [move for move in page.moves if move[:5] == "swap:" and grid[int(move[5:])] == "down"]
    return next(move for move in [*onto_hidden, "draw", "discard", *page.moves] if move in page.moves)


def play_until(phones, *phases, choose=brisk_move):
    """Play from the pages alone, dealing new holes as needed, until one of these phases."""
    for _ in range(5000):
        for phone in phones:
            page = phone.reload()
            while page.phase not in phases and (page.moves or "next" in page.actions):
                pressed = ("move", choose(page)) if page.moves else ("action", "next")
                page = phone.post(*page.form(*pressed))
                assert page.status == 200, page.alert
            if page.phase in phases:
                return page
    raise AssertionError(f"the game never reached {phases}")
