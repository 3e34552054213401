"""Renders the app's PNG icons from web/public/icons/icon.svg. Run it after changing that file."""

import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

ICONS = Path(__file__).parent.parent / "web/public/icons"

# iOS and Android cut their own corners, and Android may keep only the middle 80%.
SQUARE = "#ground { rx: 0 }"
SIZES = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "maskable-512.png": (512, SQUARE + "#cards { scale: .78 }"),
    "apple-touch-icon.png": (180, SQUARE + "#cards { scale: .94 }"),
}


def main() -> None:
    drawing = (ICONS / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, style) in SIZES.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>body {{ margin: 0 }} {style}</style>{drawing}")
            page.screenshot(path=ICONS / name, omit_background=True)


if __name__ == "__main__":
    main()
