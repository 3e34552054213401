"""Pictures of every screen at three sizes in both themes: `python -m tests.e2e.screenshots`."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.e2e.screens import PARTS, SIZES, THEMES, Walk, dress
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server


def read_arguments():
    parts = [part.__name__ for part in PARTS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path("scratch/screens"))
    parser.add_argument("--locale", default="en-GB")
    parser.add_argument("--scale", type=float, default=1)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--themes", nargs="+", choices=THEMES, default=THEMES)
    parser.add_argument("--parts", nargs="+", choices=parts, default=parts)
    parser.add_argument("--whole", action="store_true", help="include what lies below the fold")
    return parser.parse_args()


def photograph(browser, api, part, wanted):
    options = {"locale": wanted.locale, "device_scale_factor": wanted.scale}
    with browser.new_context(**PHONE | options, service_workers="block") as context:
        page = context.new_page()
        for screen in part(Walk(page, api, past_games=12)):
            for size, theme in product(wanted.sizes, wanted.themes):
                dress(page, size, theme)
                path = wanted.out / f"{screen}.{size}.{theme}.png"
                page.screenshot(path=path, full_page=wanted.whole)
            dress(page, "phone", "light")
            print(screen, flush=True)


def main():
    wanted = read_arguments()
    expect.set_options(timeout=30_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for part in PARTS:
            if part.__name__ in wanted.parts:
                photograph(browser, Api(server.url), part, wanted)
    print(f"The pictures are in {wanted.out}")


if __name__ == "__main__":
    main()
