"""Drives Safari's engine, as WebKitGTK on a virtual display.

Not through WebDriver, whose window is at least 447 px wide and whose screenshots hang. Clicks are
real pointer events from the display: this engine has no touch emulation.
"""

import json
import os
import re
import select
import signal
import subprocess
from pathlib import Path

from tests.support.processes import TIMEOUT, Process, until
from tests.support.provide import SYSTEM_PYTHON

_ENVIRONMENT = {
    "GDK_BACKEND": "x11",
    "GDK_SCALE": "1",
    "NO_AT_BRIDGE": "1",
    "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
}

_CENTRE = """selector => {
    const target = document.querySelector(selector);
    if (!target) return null;
    target.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const point = [x + width / 2, y + Math.min(height / 2, 22)].map(Math.round);
    return target.contains(document.elementFromPoint(...point)) ? point : null;
}"""


class Display(Process):
    def __init__(self, folder):
        screen = ["-screen", "0", "1024x1024x24", "-nolisten", "tcp"]
        super().__init__(["Xvfb", "-displayfd", "1", *screen], folder / "display.log")

    def ready(self):
        self.name = (number := re.search(r"^(\d+)\n", self.output, re.M)) and f":{number[1]}"
        return self.name


class WebKit:
    """One window with a profile of its own in `folder`. A display serves one window at a time."""

    def __init__(self, display, folder, size=(390, 844)):
        self._log = folder / "webkit.log"
        self._env = os.environ | _ENVIRONMENT | {"DISPLAY": display.name}
        command = [SYSTEM_PYTHON, "-I", Path(__file__).with_name("window.py"), folder, *size]
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                [str(word) for word in command],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                env=self._env,
                text=True,
            )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self._process.communicate(timeout=30)
        finally:
            self._process.kill()

    def _ask(self, *command):
        print(json.dumps(command), file=self._process.stdin, flush=True)
        answered, _, _ = select.select([self._process.stdout], [], [], TIMEOUT)
        line = answered and self._process.stdout.readline()
        assert line, f"No answer to {command}:\n{self._log.read_text()}"
        answer = json.loads(line)
        assert "error" not in answer, f"{command}: {answer['error']}"
        return answer["value"]

    @property
    def page_errors(self):
        """Uncaught errors, and breaches of the content security policy."""
        found = re.findall(r".*CONSOLE (?:JS|SECURITY) ERROR.*", self._log.read_text())
        # The browser's own viewer for JSON uses an inline style, and WebKit logs a fetch or a
        # worker that a navigation cancels as an error, even though the page catches it.
        expected = r"/healthz:|Fetch API cannot load|Cannot load \S+/worker-\S+ due to access"
        return [line for line in found if not re.search(expected, line)]

    def goto(self, url):
        """A full navigation. It returns once the new page has replaced the old one."""
        self._ask("goto", url)

    def reload(self):
        self.goto(self.evaluate("() => location.href"))

    def evaluate(self, function, *args):
        """Calls a JavaScript function, which may be async, with JSON arguments."""
        return self._ask("evaluate", f"return await ({function})(...{json.dumps(args)}) ?? null")

    def wait_for(self, function, *args):
        """The first true value of a JavaScript function."""
        try:
            return until(lambda: self.evaluate(function, *args), every=0.05)
        except AssertionError as error:
            error.add_note(f"{function} with {args}, on a page that says {self.text()!r}")
            raise

    def first_of(self, *selectors):
        """Waits until any of the selectors matches, and gives it."""
        return self.wait_for("all => all.find(it => document.querySelector(it))", selectors)

    def text(self, selector="body"):
        return self.evaluate("it => document.querySelector(it)?.innerText", selector)

    def click(self, selector):
        """Waits until the element is uncovered and at rest."""
        before, point = None, self.wait_for(_CENTRE, selector)
        while point != before:
            self._await_frame()
            before, point = point, self.wait_for(_CENTRE, selector)
        pointer = ["xdotool", "mousemove", *map(str, point), "click", "--delay", "0", "1"]
        subprocess.run(pointer, env=self._env, check=True)

    def resize(self, width, height):
        self._ask("resize", width, height)
        self.wait_for("(w, h) => innerWidth === w && innerHeight === h", width, height)

    def photograph(self, path):
        """Saves the window as a PNG."""
        self._await_frame()
        self._ask("photograph", str(path))

    def _await_frame(self):
        self.evaluate(
            "async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }"
        )

    def set_visible(self, visible):
        self._ask("set_visible", visible)
        self.wait_for("visible => document.hidden !== visible", visible)

    def kill_page_process(self):
        """As iOS ends a tab, with no warning to the page."""
        self._ask("kill_page_process")

    def kill_network_process(self):
        """It also serves IndexedDB. iOS ends it while an app is in the background."""
        listing = ["ps", "-o", "pid=,comm=", "--ppid", str(self._process.pid)]
        children = subprocess.check_output(listing, text=True)
        [pid] = re.findall(r"(\d+) WebKitNetwork", children)
        os.kill(int(pid), signal.SIGKILL)
