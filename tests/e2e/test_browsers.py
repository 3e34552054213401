"""What browsers and phones do to a page: darken it, translate it, and tell it odd things."""

from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.positions import find, no_take_in_hand
from tests.e2e.screens import sign_in

# As Chrome's does, this swaps each text node for <font> elements, and keeps up as the page changes.
TRANSLATOR = """() => {
    const translate = () => {
        const texts = [], walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
        while (walker.nextNode()) texts.push(walker.currentNode);
        for (const text of texts) {
            const parent = text.parentElement;
            if (!text.data.trim() || parent.closest("font, svg") || !parent.translate) continue;
            const font = Object.assign(document.createElement("font"), { original: text });
            font.append(`«${text.data}»`);
            text.replaceWith(font);
        }
    };
    const timer = setInterval(translate, 20);
    translate();
    window.showOriginal = () => {
        clearInterval(timer);
        for (const font of document.querySelectorAll("font")) font.replaceWith(font.original);
    };
}"""


def test_forced_dark_mode_leaves_the_cards_as_they_are(phone, server):
    page = table.prefer(phone(color_scheme="dark"), theme="light")
    page.goto(f"{server.url}/rules/pisti")
    card = page.locator("figure .card:not(.back)").first
    before = card.screenshot()

    device = page.context.new_cdp_session(page)
    device.send("Emulation.setAutoDarkModeOverride", {"enabled": True})

    assert card.screenshot() == before


def test_a_translated_table_keeps_up_with_the_game_and_leaves_names_and_ranks_alone(phone, api):
    at = find(api, "pisti", no_take_in_hand)
    page = at.open(phone(), counter=True)
    page.evaluate(TRANSLATOR)

    table.play(page)
    at.move(at.after())
    version = at.mover.await_turn(at.id)["version"]
    page.wait_for_selector(f"{table.READY}[data-version='{version}']")

    expect(page.locator(".your-turn")).to_have_text("«Your turn»")
    expect(page.locator(".seat .plate b")).to_have_text(["Ada", "Bora"][1 - at.seat])
    expect(page.locator(".counter [aria-hidden]").last).to_have_text("K")
    translated = page.locator(".cloth").text_content().replace("«", "").replace("»", "")
    page.evaluate("showOriginal()")
    restored = page.locator(".cloth").text_content()
    page.reload()
    page.wait_for_selector(f"{table.READY} .lamp")
    assert translated == restored == page.locator(".cloth").text_content()


def test_history_reads_in_an_odd_locale_and_follows_midnight(phone, api):
    player = api.player()
    player.start()
    page = phone(timezone_id="UTC")
    sign_in(page, api.url, player)
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['en-US@posix']})")
    began = datetime.fromisoformat(player.get("/me/games")["games"][0]["created_at"])
    page.clock.install(time=began.astimezone(UTC).replace(hour=23, minute=50))
    page.goto(f"{api.url}/history")
    expect(page.locator(".day h2")).to_have_text("Today")

    page.clock.fast_forward("11:00")

    expect(page.locator(".day h2")).to_have_text("Yesterday")


def test_setting_the_phones_clock_leaves_the_turn_clock_alone(phone, api):
    at = find(api, "pisti", clock=600)
    page = phone()
    page.clock.install()
    at.open(page)
    timer = page.locator(".own-clock .time")
    expect(timer).to_be_visible()

    page.clock.set_system_time(datetime.now(UTC) + timedelta(hours=1))
    page.clock.run_for(2000)

    # A heartbeat sets it by the server's time, in which less than a second may have passed.
    assert timer.inner_text().startswith(("9:", "10:00"))
    expect(timer).to_contain_text("9:")
