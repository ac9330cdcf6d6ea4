"""lynx as a `Screen`. Each step is one run of it, with the same cookie file."""

import os
import pty
import re
import subprocess
from contextlib import suppress
from threading import Timer

from bs4 import BeautifulSoup

from harness.programs import fetched_environment, require_program
from tests.support.screens import Screen

SETTINGS = """
PERSISTENT_COOKIES:TRUE
DEFAULT_KEYPAD_MODE:LINKS_AND_FIELDS_ARE_NUMBERED
"""


class Lynx(Screen):
    def __init__(self, folder):
        folder.mkdir()
        self.folder = folder
        (folder / "lynx.cfg").write_text(SETTINGS)
        self.command = [require_program("lynx"), "-cfg=lynx.cfg", "-accept_all_cookies"]
        self.command += ["-cookie_file=cookies", "-display_charset=utf-8", "-nopause"]
        self.env = {"HOME": str(folder), "TERM": "vt100", "LINES": "300", "COLUMNS": "200", "LANG": "C.UTF-8"}
        self.env |= fetched_environment()
        self.open(None)

    def open(self, address):
        self.address, self.keys, self.source = address, [], None

    def run(self, *options, **streams):
        command = [*self.command, *options, self.address]
        return subprocess.run(
            command, cwd=self.folder, env=self.env, timeout=60, check=True, **streams
        ).stdout

    def html(self):
        self.source = self.run("-source", capture_output=True).decode()
        return self.source

    def text(self):
        return self.run("-dump", "-width=200", capture_output=True).decode()

    def go_to(self, selector):
        """Type the number that lynx prints beside a field, which it lists in the order of the source."""
        soup = BeautifulSoup(self.source or self.html(), "lxml")
        # It gives no number to a button that only a script can work.
        fields = soup.select(":is(button, input, select):not([type=hidden], [type=button])")
        numbers = re.findall(r"(\d+)\. form field = ", self.text())
        assert len(numbers) == len(fields), "lynx does not show every field"
        target = soup.select_one(selector)
        self.keys += [*numbers[[field is target for field in fields].index(True)], "g", "^J"]
        return target

    def fill(self, selector, text):
        self.go_to(selector)
        # Tab leaves the field, where digits would be text.
        self.keys += [*text, "<tab>"]

    def press(self, selector):
        is_button = self.go_to(selector).name == "button"
        self.keys.append("^J")
        if is_button:
            self.type_keys()

    def type_keys(self):
        # "=" shows the address that the form led to.
        (self.folder / "keys").write_text("".join(f"key {key}\n" for key in [*self.keys, "=", "Q"]))
        ours, theirs = pty.openpty()
        command = [*self.command, "-cmd_script=keys", self.address]
        shown = b""
        with subprocess.Popen(
            command,
            cwd=self.folder,
            env=self.env,
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
        ) as lynx:
            os.close(theirs)
            # macOS has no `timeout` command.
            (limit := Timer(60, lynx.kill)).start()
            # Reading a terminal whose program has ended is an error.
            with suppress(OSError):
                while chunk := os.read(ours, 65536):
                    shown += chunk
        limit.cancel()
        os.close(ours)
        landed = re.search(rb"URL:.*?(http://[\w.:/]+)", shown, re.DOTALL)
        assert landed, shown[-2000:]
        self.open(landed[1].decode())
