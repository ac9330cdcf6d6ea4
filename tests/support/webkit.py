"""WebKit 538, the engine of a 2015 TV, as PhantomJS has it."""

import json
import os
from pathlib import Path
from urllib.parse import unquote

import requests

from harness.programs import require_program
from harness.servers import Server, wait_until
from tests.support.screens import Screen

# The middle of an element, or of the shut panel that hides it, once a finger could land there. The page may
# move before the click comes, so one that misses is stopped, and `window.hasMissed` says to try again.
AIM = """(function (element) {
  var target = element;
  for (var node = element; node; node = node.parentElement) {
    if (node.nodeName === "DETAILS" && !node.hasAttribute("open")) target = node.querySelector("summary");
  }
  /* The answer to a tap may move the page, so wait for it as a person would. */
  if (!target || document.querySelector("#board.busy")) return false;
  function isOn(hit) { return hit && (target.contains(hit) || hit.control === target); }
  target.scrollIntoViewIfNeeded();
  var box = target.getBoundingClientRect();
  var point = [Math.round((box.left + box.right) / 2), Math.round((box.top + box.bottom) / 2)];
  if (!isOn(document.elementFromPoint(point[0], point[1]))) return false;
  window.hasMissed = true;
  window.addEventListener("mouseup", function judge(event) {
    window.removeEventListener("mouseup", judge, true);
    window.hasMissed = !isOn(event.target) || target !== element;
    if (isOn(event.target)) return;
    /* This engine reports a tick before the click that could have prevented it. */
    function hush(change) { change.stopPropagation(); }
    window.addEventListener("change", hush, true);
    window.addEventListener("click", function stop(click) {
      window.removeEventListener("change", hush, true);
      window.removeEventListener("click", stop, true);
      click.preventDefault();
    }, true);
  }, true);
  return point;
})(document.querySelector(%s))"""


class WebKit(Server, Screen):
    def __init__(self, directory, size):
        super().__init__(directory)
        script = Path(__file__).with_suffix(".js")
        self.command = [require_program("phantomjs"), "--proxy-type=none", script, self.port, *size]
        self.env = {name: value for name, value in os.environ.items() if name != "QT_QPA_PLATFORM"}
        # It cannot read the settings of a newer OpenSSL, and needs none.
        self.env["OPENSSL_CONF"] = os.devnull

    def ask(self, command, argument=None):
        asked = {"command": command, "argument": argument}
        reply = requests.post(f"http://127.0.0.1:{self.port}", json=asked, timeout=60)
        return json.loads(unquote(reply.text))

    def evaluate(self, source):
        return self.ask("evaluate", source)

    def open(self, address):
        self.evaluate("window.isLeft = true")
        self.ask("open", address)
        wait_until(lambda: self.evaluate("!window.isLeft && document.readyState === 'complete'"), address)

    def html(self):
        return self.evaluate("document.readyState === 'complete' ? document.body.outerHTML : ''") or ""

    def press(self, selector):
        def click():
            if point := self.evaluate(AIM % json.dumps(selector)):
                self.ask("click", point)
            return point and not self.evaluate("window.hasMissed")

        wait_until(click, f"{selector} to be within reach")

    def fill(self, selector, text):
        self.press(selector)
        self.evaluate("document.activeElement.select()")
        self.ask("type", text)

    def errors(self):
        return self.ask("errors")
