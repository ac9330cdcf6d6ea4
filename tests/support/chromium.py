"""Playwright's pages as `Screen`s: one that is tapped, and one that has only a keyboard."""

from playwright.sync_api import Error

from harness.servers import wait_until
from tests.support.screens import Screen


def errors_of(page):
    """Exceptions, and the console's errors, which include whatever the Content-Security-Policy blocked."""
    logged = [message.text for message in page.console_messages(filter="all") if message.type == "error"]
    return [*map(str, page.page_errors(filter="all")), *logged]


def stop_polling(page):
    """Before its room is replaced. Going to a blank page first would cost a third as much as the next one."""
    page.evaluate("window.playnineLive?.polling.pause()")


def _pace_in(headers):
    return "0" if "poll-held" in headers else headers.get("poll-after")


class Tapped(Screen):
    def __init__(self, page):
        self.page = page
        # The Poll-After header of every poll, or "0" for any that says that the next will be held.
        self.paces = []
        page.on("response", lambda response: self.paces.append(_pace_in(response.headers)))

    def open(self, address):
        self.page.goto(address)

    def html(self):
        try:
            return self.page.evaluate("document.readyState === 'complete' ? document.body.outerHTML : ''")
        except Error as error:
            if "navigat" not in error.message:
                raise
            return ""

    def press(self, selector):
        target = self.page.locator(selector).first
        self.reveal(target)
        self.use(target)

    def reveal(self, target):
        for panel in target.locator("xpath=ancestor::details").all():
            if panel.get_attribute("open") is None:
                self.use(panel.locator("summary").first)

    def use(self, target):
        label = target.locator("xpath=ancestor::label")
        (label if label.count() else target).click()

    def fill(self, selector, text):
        self.page.fill(selector, text)

    def errors(self):
        return errors_of(self.page)


class Typed(Tapped):
    """Tab to get there, then Enter, Space or an arrow."""

    def use(self, target):
        kind = target.get_attribute("type")
        if kind == "radio":
            self.tab_to(self.page.locator(f"[name={target.get_attribute('name')}]:checked"))
            self.repeat("ArrowRight", target.is_checked)
        else:
            self.tab_to(target)
            wait_until(lambda: target.get_attribute("data-fresh") is None, "the button to settle")
            self.page.keyboard.press("Space" if kind == "checkbox" else "Enter")

    def fill(self, selector, text):
        self.tab_to(self.page.locator(selector))
        self.page.keyboard.type(text)

    def tab_to(self, target):
        self.repeat("Tab", lambda: target.evaluate("element => element === document.activeElement"))

    def repeat(self, key, is_there):
        for _ in range(80):
            if is_there():
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never got there")
