"""Screenshots of every screen at three sizes in both themes: `python -m tests.e2e.screenshots`."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.e2e.screens import PARTS, SIZES, THEMES, Walk, set_display
from tests.support.api import Api
from tests.support.browser import PHONE, launch
from tests.support.processes import Server


def parse_arguments():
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


def screenshot(browser, api, part, args):
    options = {"locale": args.locale, "device_scale_factor": args.scale}
    with browser.new_context(**PHONE | options, service_workers="block") as context:
        page = context.new_page()
        for screen in part(Walk(page, api, past_games=12)):
            for size, theme in product(args.sizes, args.themes):
                set_display(page, size, theme)
                path = args.out / f"{screen}.{size}.{theme}.png"
                page.screenshot(path=path, full_page=args.whole)
            set_display(page, "phone", "light")
            print(screen, flush=True)


def main():
    args = parse_arguments()
    expect.set_options(timeout=30_000)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for part in PARTS:
            if part.__name__ in args.parts:
                screenshot(browser, Api(server.url), part, args)
    print(f"The screenshots are in {args.out}")


if __name__ == "__main__":
    main()
