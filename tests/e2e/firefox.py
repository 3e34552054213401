"""The main flow in Firefox, which Playwright can't drive: `python -m tests.e2e.firefox`."""

import base64
import json
import shutil
import socket
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from tests.e2e.table import READY, RESULT
from tests.support.processes import Process, Server, free_port, until

SCREENSHOTS = Path("scratch/screens")


class Firefox(Process):
    """A headless Firefox, driven over Marionette: a length, a colon, and that much JSON."""

    def __init__(self, folder):
        program = shutil.which("firefox") or shutil.which("firefox-esr")
        if not program:
            sys.exit("There is no firefox or firefox-esr on PATH.")
        self.port = free_port()
        folder.mkdir()
        prefs = {"marionette.port": self.port, "network.dns.disabled": True}
        lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in prefs.items()]
        (folder / "user.js").write_text("\n".join(lines))
        command = [program, "--headless", "--marionette", "--no-remote", "--profile", folder]
        super().__init__(command, folder / "firefox.log")

    def ready(self):
        with suppress(ConnectionRefusedError):
            self.connection = socket.create_connection(("127.0.0.1", self.port)).makefile("rwb")
            return self.receive()

    def receive(self):
        length = b""
        while (byte := self.connection.read(1)) not in (b":", b""):
            length += byte
        return json.loads(self.connection.read(int(length)))

    def request(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self.connection.write(b"%d:%s" % (len(message), message))
        self.connection.flush()
        _, _, error, response = self.receive()
        assert not error, f"{command} {parameters}: {error['message']}"
        return response.get("value", response) if isinstance(response, dict) else response

    def run(self, script, *args):
        return self.request("ExecuteScript", script=script, args=args)

    def first_of(self, *selectors):
        script = "return [...arguments].find(it => document.querySelector(it))"
        return until(lambda: self.run(script, *selectors))

    def click(self, selector):
        self.first_of(selector)
        found = self.request("FindElement", using="css selector", value=selector)
        self.request("ElementClick", id=next(iter(found.values())))

    def screenshot(self, name):
        picture = self.request("TakeScreenshot", full=False)
        (SCREENSHOTS / f"firefox-{name}.png").write_bytes(base64.b64decode(picture))


def move(firefox, game):
    shown = "return document.querySelector('.table').dataset.version"
    before = firefox.run(shown)
    # By turns from either end of the hand, since two clicks on one spot count as one.
    cards = firefox.run("return document.querySelectorAll('.hand button').length")
    firefox.click(f".hand button:{'first' if cards % 2 else 'last'}-of-type")
    if game == "piles":
        firefox.first_of(".hand [aria-pressed=true]")
        target = firefox.first_of(".heap.open", ".act.skip")
        firefox.click(target)
        firefox.click(".act.confirm" if target == ".heap.open" else "dialog.skipping .primary")
    until(lambda: firefox.run(shown) != before)


def play(firefox, game):
    firefox.click(f"a[href='/play/{game}']")
    made = 0
    while firefox.first_of(RESULT, READY) == READY:
        move(firefox, game)
        made += 1
        if made == 5:
            firefox.request("Refresh")
            firefox.first_of(READY)
            firefox.screenshot(game)
    firefox.first_of("[data-check=sound]")
    firefox.screenshot(f"result-{game}")
    print(f"{game}: {made} moves with a reload on the way, and the deal checks out")
    firefox.click("dialog a[href='/']")


def main():
    SCREENSHOTS.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        Firefox(Path(folder) / "profile") as firefox,
    ):
        print("Firefox", firefox.request("NewSession")["capabilities"]["browserVersion"])
        firefox.request("SetWindowRect", width=500, height=930)
        firefox.request("Navigate", url=f"{server.url}/settings")
        firefox.click(".panel:nth-of-type(3) .choice label:last-child input")
        firefox.screenshot("settings")
        firefox.click(".page-bar button")
        for game in ["pisti", "piles"]:
            play(firefox, game)
        firefox.first_of("a[href='/rules/piles']")
        firefox.screenshot("home")
        firefox.click("a[href='/stats']")
        firefox.first_of(".margins")
        firefox.screenshot("stats")


if __name__ == "__main__":
    main()
