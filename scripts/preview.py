"""Renders the picture that a chat app shows for an invitation, from the icon and the theme."""

import base64
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright

WEB = Path(__file__).parent.parent / "web"


def url(path: str) -> str:
    return f"url(data:image/svg+xml;base64,{base64.b64encode((WEB / path).read_bytes()).decode()})"


def main() -> None:
    # Some chats crop the picture to its middle square, so all that matters is there.
    style = f"""
        body {{ margin: 0; height: 630px; display: grid; grid-template-rows: 63px 1fr auto 63px;
          justify-items: center; color: #fffaf0; background:
          {url("src/ui/theme/lattice.svg")} center / 100px,
          radial-gradient(70% 90% at 50% 45%, #0d6664 25%, #07403f) }}
        div {{ width: 100%; background: {url("src/ui/theme/tile.svg")} center / 63px;
          box-shadow: 0 0 0 4px #2bb3ad }}
        svg {{ height: 420px; margin-bottom: -44px; filter: drop-shadow(0 10px 18px #0008) }}
        #ground {{ display: none }}
        svg rect[fill="#2bb3ad"] {{ fill: #1a43a0; stroke: #fffdf6; stroke-width: 10 }}
        h1 {{ margin: 0 0 22px; font: 700 100px / 1 Georgia, "Liberation Serif", serif }}
    """
    icon = (WEB / "public/icons/icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.set_viewport_size({"width": 1200, "height": 630})
        page.set_content(f"<style>{style}</style><div></div>{icon}<h1>Deste</h1><div></div>")
        page.screenshot(path=WEB / "public/icons/invitation.jpg", quality=80)


if __name__ == "__main__":
    main()
