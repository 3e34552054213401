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


def find_chromium(playwright):
    """The one named by DESTE_CHROMIUM, else one on PATH, else Playwright's own."""
    found = os.environ.get("DESTE_CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    own = playwright.chromium.executable_path
    return found or (own if Path(own).exists() else None)


def _has_chromium():
    with sync_playwright() as playwright:
        return find_chromium(playwright) is not None


def provide_chromium():
    as_root = [] if os.geteuid() == 0 else ["sudo"]
    install = "DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium"
    apt = f"apt-get update -qq && ({install} {SHELL} || {install})"
    for command in (
        [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"],
        [*as_root, "sh", "-c", apt],
    ):
        if _has_chromium():
            return
        print("Getting Chromium:", *command[1:], file=sys.stderr)
        if shutil.which(command[0]):
            subprocess.run(command, stdout=subprocess.DEVNULL)
    if not _has_chromium():
        sys.exit("No Chromium was found. Install it, or set DESTE_CHROMIUM to its path.")


if __name__ == "__main__":
    redis_program()
    if "--quick" not in sys.argv:
        program("caddy")
        program("nginx")
        provide_chromium()
    ai.warm_up()
