"""A browser with no JavaScript: it reads a page, keeps its cookies, and submits the forms it finds."""

from functools import cached_property
from urllib.parse import urljoin, urlsplit

import requests
from bs4 import BeautifulSoup
from lxml import etree

_SHOWN = etree.XPath(
    "//text()[not(parent::script | parent::style | ancestor::template)]", smart_strings=False
)


class Page:
    """`soup` is for a test's own questions. Playing reads lxml's tree, which is far cheaper."""

    def __init__(self, url, status, headers, body):
        self.url, self.status, self.headers, self.body = url, status, headers, body
        self.html = body.decode("utf-8", "replace")

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "lxml")

    @cached_property
    def _tree(self):
        return etree.HTML(self.html.strip() or "<html>")

    def find(self, xpath, **values):
        """The first element or attribute that matches, or None."""
        return next(iter(self.find_all(xpath, **values)), None)

    def find_all(self, xpath, **values):
        return self._tree.xpath(xpath, smart_strings=False, **values)

    @property
    def path(self):
        return urlsplit(self.url).path

    @property
    def text(self):
        # A test may have cut something out of the soup.
        if "soup" in vars(self):
            return " ".join(self.soup.get_text().split())
        return " ".join("".join(_SHOWN(self._tree)).split())

    @property
    def alert(self):
        found = self.find("//*[@role='alert']")
        return None if found is None else " ".join(found.xpath("string()").split())

    @property
    def board(self):
        return self.find("//*[@id='board']")

    @property
    def phase(self):
        return self.board.attrib["data-phase"]

    @property
    def hole(self):
        return int(self.board.attrib["data-hole"])

    @property
    def poll(self):
        return self.find("//*[@hx-get]").get("hx-get")

    @property
    def moves(self):
        return [button.attrib["value"] for button in self._buttons("move")]

    @property
    def actions(self):
        return [button.attrib["value"] for button in self._buttons("action")]

    @property
    def seats(self):
        """Each player's [data-seat], by name."""
        return {seat["data-name"]: seat for seat in self.soup.find_all(attrs={"data-seat": True})}

    @property
    def you(self):
        return self.find("//*[@data-you]/@data-name")

    def grid(self, name):
        slots = self._tree.xpath("//*[@data-seat][@data-name=$name]", name=name)[-1].xpath(".//*[@data-slot]")
        slots.sort(key=lambda slot: int(slot.get("data-slot")))
        return [slot.attrib["data-card"] for slot in slots]

    def pile(self, which):
        return self.find("(//*[@data-pile=$which])[1]/@data-card", which=which)

    def buttons(self, name):
        return self.soup.find_all("button", {"name": name, "disabled": False})

    def _buttons(self, name):
        return self._tree.xpath("//button[@name=$name][not(@disabled)]", name=name)

    def form(self, name, value, target=None):
        """The address and fields that pressing this button would send."""
        for button in self._buttons(name):
            if button.get("value") == str(value):
                form = next(button.iterancestors("form"))
                fields = _fields_of(form)
                if target is None or fields.get("target") == str(target):
                    return form.attrib["action"], fields | {name: str(value)}
        raise AssertionError(f"no {name}={value} button (target {target}) on {self.path}: {self.text[:400]}")

    def form_to(self, path):
        form = next(form for form in self._tree.iter("form") if form.attrib["action"].endswith(path))
        return form.attrib["action"], _fields_of(form)


def fields_of(form):
    """What a form would send, whether it is from `find` or from the soup."""
    return _fields_of(form if etree.iselement(form) else etree.HTML(str(form)))


def _fields_of(form):
    fields = {}
    for field in form.iter("input", "select"):
        name = field.get("name")
        if not name or "disabled" in field.attrib:
            continue
        if field.tag == "select":
            chosen, *_ = field.xpath(".//option[@selected]") or field.xpath(".//option")
            fields[name] = chosen.get("value", chosen.text)
        elif field.get("type") not in ("checkbox", "radio"):
            fields[name] = field.get("value", "")
        elif "checked" in field.attrib:
            fields[name] = field.get("value", "on")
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
        return page if page.find("//*[@data-confirm]") is None else self.post(*page.form("action", action))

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
