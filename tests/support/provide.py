"""Gets what the tests need beyond Python packages: their programs, and the compiled search."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

from deste import ai
from deste.cli.redis_program import redis_program
from tests.support.programs import program

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
SHELL = "chromium-headless-shell"
"""Chromium without its windows, at half the CPU. It can't install an app or show a notification."""

SYSTEM_PYTHON = "/usr/bin/python3"
"""The one that the system's GTK bindings are built for."""


def find_chromium(playwright):
    """The one named by DESTE_CHROMIUM, else one on PATH, else Playwright's own."""
    found = os.environ.get("DESTE_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    own = playwright.chromium.executable_path
    return found or (own if Path(own).exists() else None)


def _has_chromium():
    with sync_playwright() as playwright:
        return find_chromium(playwright) is not None


def _apt(*choices):
    """The command that installs the first of these lists of packages that it can."""
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    install = "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq"
    attempts = " || ".join(f"{install} {packages}" for packages in choices)
    return [*as_root, "sh", "-c", f"apt-get update -qq && ({attempts})"]


def provide_chromium():
    for command in (
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
        _apt(f"chromium {SHELL}", "chromium"),
    ):
        if _has_chromium():
            return
        print("Getting Chromium:", *command[1:], file=sys.stderr)
        if shutil.which(command[0]):
            subprocess.run(command, stdout=subprocess.DEVNULL)
    if not _has_chromium():
        sys.exit("No Chromium was found. Install it, or set DESTE_CHROMIUM to its path.")


def has_webkit():
    bindings = [SYSTEM_PYTHON, "-I", "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    programs = all(map(shutil.which, (SYSTEM_PYTHON, "Xvfb", "xdotool", "ps")))
    return programs and subprocess.run(bindings, capture_output=True).returncode == 0


def provide_webkit():
    packages = "gir1.2-webkit2-4.1 python3-gi xvfb xdotool procps"
    if not has_webkit() and shutil.which("apt-get"):
        print("Getting WebKit:", packages, file=sys.stderr)
        subprocess.run(_apt(f"--no-install-recommends {packages}"), stdout=subprocess.DEVNULL)
    if not has_webkit():
        print(f"The WebKit tests will fail. On Debian they need: {packages}", file=sys.stderr)


if __name__ == "__main__":
    redis_program()
    if "--quick" not in sys.argv:
        program("caddy")
        program("nginx")
        program("weed")
        provide_chromium()
        provide_webkit()
    ai.warm_up()
