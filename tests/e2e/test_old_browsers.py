"""The oldest supported browsers are simulated, since none of them can be installed."""

import re
from pathlib import Path

from playwright.sync_api import expect

import deste

STYLES = Path(deste.__file__).parent / "static" / "assets"


def test_the_built_styles_use_no_syntax_that_ios_16_0_ignores():
    css = "".join(file.read_text() for file in STYLES.glob("*.css"))

    assert re.search(r"@media[^{]*(min|max)-(width|height)", css)
    assert re.findall(r"@media[^{]*[<>][^{]*|light-dark\(|&", css) == []


def test_a_browser_without_container_units_gets_one_sentence_and_starts_no_game(phone, server):
    def with_an_unknown_unit(route):
        route.fulfill(content_type="text/css", body=route.fetch().text().replace("cqw", "unknown"))

    page = phone(server.url)
    expect(page.get_by_role("link", name="Play Pişti")).to_be_visible()
    expect(page.get_by_text("too old")).to_be_hidden()
    page.route("**/*.css", with_an_unknown_unit)
    page.add_init_script("CSS.supports = () => false")

    page.goto(f"{server.url}/play/pisti")

    expect(page.get_by_text("too old")).to_be_visible()
    expect(page.get_by_text("çok eski")).to_be_visible()
    expect(page.locator("#app")).to_be_empty()
    assert page.context.cookies() == []
