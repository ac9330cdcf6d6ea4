"""A browser cut down to what a soak of thousands of games can afford."""

from http.cookies import SimpleCookie
from urllib.parse import urlencode, urljoin, urlsplit

import lxml.html

from harness.refereed.wire import Request


class Screen:
    def __init__(self, send):
        self.send = send
        self.cookies = SimpleCookie()
        self.url = None
        self.page = None

    def open(self, url):
        reply = self._request(Request("GET", url, {}))
        if reply.status == 303:
            return self.open(urljoin(url, reply.headers["Location"]))
        assert reply.status == 200, f"GET {url} answered {reply.status}"
        self.url, self.page = url, _parse(reply)
        return self.page

    def moves(self):
        return [str(move) for move in self.page.xpath("//button[@name='move'][not(@disabled)]/@value")]

    def turn_a_card(self, rng):
        """Make a move, if there is one. One that turns a card up comes first, which keeps a hole short."""
        if moves := self.moves():
            down = self.page.xpath("//*[@data-you]//*[@data-card='down']/@data-slot")
            turning = [move for move in moves if move.partition(":")[2] in down]
            self.post(self.press("move", rng.choice(turning or moves)))
        return bool(moves)

    def press(self, name, value, /, **typed):
        """The POST that pressing this button would make. `post` sends it, as often as you like."""
        buttons = self.page.xpath(
            "//button[@name=$name][@value=$value][not(@disabled)]", name=name, value=value
        )
        assert buttons, f"{self.url} has no button for {value}"
        owner = buttons[0].get("form")
        form = self.page.get_element_by_id(owner) if owner else next(buttons[0].iterancestors("form"))
        return self._submission(form, {**typed, name: value})

    def fill(self, path, **typed):
        """The POST of the form whose address ends in `path`."""
        return self._submission(next(form for form in self.page.forms if form.action.endswith(path)), typed)

    def post(self, request):
        """Return where the acknowledgement leads."""
        reply = self._request(request)
        assert reply.status == 303, f"{request.body} to {request.url} answered {reply.status}"
        return urljoin(request.url, reply.headers["Location"])

    def poll(self):
        """Ask once, as htmx would, and return the status."""
        address = urljoin(self.url, self.page.xpath("//*[@hx-get]/@hx-get")[0])
        reply = self._request(Request("GET", address, {"HX-Request": "true"}))
        if reply.status == 200:
            self.page = _parse(reply)
        return reply.status

    def _submission(self, form, typed):
        url = urljoin(self.url, form.get("action", ""))
        headers = {
            "Content-Type": "application/x-www-form-urlencoded",
            "Origin": "{0.scheme}://{0.netloc}".format(urlsplit(self.url)),
        }
        return Request("POST", url, headers, urlencode(dict(form.form_values()) | typed))

    def _request(self, request):
        url = urlsplit(request.url)
        cookies = "; ".join(
            f"{name}={cookie.coded_value}"
            for name, cookie in list(self.cookies.items())
            if url.path.startswith(cookie["path"]) and (url.scheme == "https" or not cookie["secure"])
        )
        reply = self.send(request._replace(headers=request.headers | {"Cookie": cookies}))
        for header in reply.headers.getlist("Set-Cookie"):
            self.cookies.load(header)
        return reply


def _parse(reply):
    return lxml.html.document_fromstring(reply.body.decode())
