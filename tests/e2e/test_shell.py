"""Addresses, settings, languages and installing."""

import re

import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.screens import sign_in
from tests.support.browser import PLAIN_HOST


def title(page):
    return page.get_by_role("heading", level=1)


def background(page):
    return page.evaluate("getComputedStyle(document.body).backgroundColor")


def test_an_unknown_address_says_so_and_leads_home(phone, server):
    page = phone(f"{server.url}/new/poker")
    expect(title(page)).to_have_text("Page not found")

    page.get_by_role("button", name="Back").tap()

    expect(title(page)).to_have_text("Deste")


def test_a_new_screen_takes_the_focus_and_names_the_tab(phone, server):
    page = phone(server.url)

    page.get_by_role("link", name="Settings").press("Enter")

    expect(page.get_by_role("heading", name="Settings")).to_be_focused()
    expect(page).to_have_title("Settings · Deste")


def test_a_page_opens_at_its_top_and_back_returns_to_where_you_were(phone, server):
    page = phone(f"{server.url}/settings")
    link = page.get_by_role("link", name="Rules of Piles")

    link.tap()
    expect(page.get_by_text("Four players in two teams")).to_be_in_viewport()
    page.get_by_role("button", name="Back").tap()

    expect(link).to_be_in_viewport()


@pytest.mark.parametrize("lost", ["StatsScreen-*.js", "en-*.js"])
def test_a_screen_that_fails_to_load_harms_no_other_and_can_be_retried(phone, server, lost):
    page = phone(server.url)
    expect(page.get_by_role("link", name="Statistics")).to_be_visible()
    page.route(f"**/assets/{lost}", lambda route: route.abort())

    page.get_by_role("link", name="Statistics").tap()
    expect(title(page)).to_have_text("This didn’t load")
    page.go_back()
    page.get_by_role("link", name="Statistics").tap()
    expect(title(page)).to_have_text("This didn’t load")
    page.unroute(f"**/assets/{lost}")
    page.get_by_role("button", name="Try again").tap()

    expect(title(page)).to_have_text("Statistics")


@pytest.mark.parametrize("opponent", ["computer", "person"])
def test_a_table_plays_on_without_the_strings_that_it_fetches_late(phone, server, api, opponent):
    if opponent == "person":
        game, (player, other) = api.table()
    else:
        game = (player := api.player()).start("pisti")
    page, lost = phone(), []
    page.route("**/assets/en-*.js", lambda route: (lost.append(route), route.abort()))
    table.sit(page, server.url, player, game)

    for _ in range(3):
        if opponent == "person" and (view := other.view(game))["legal"]:
            other.move(view)
        table.play(page)
        page.wait_for_selector(".table:not([data-pending])")

    assert lost
    expect(page.locator(".table")).to_be_visible()


def test_the_language_follows_the_browser_until_one_is_chosen(phone, server):
    page = phone(f"{server.url}/settings", locale="tr-TR")
    expect(title(page)).to_have_text("Ayarlar")
    expect(page.locator("html")).to_have_attribute("lang", "tr")

    page.get_by_role("radio", name="English").tap()

    expect(title(page)).to_have_text("Settings")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.get_by_role("button", name="Back").tap()
    expect(page.get_by_role("link", name="Statistics")).to_be_visible()
    page.reload()
    expect(page.get_by_role("link", name="Statistics")).to_be_visible()


def test_the_servers_errors_are_told_in_turkish(phone, server):
    page = phone(f"{server.url}/devices", locale="tr-TR")

    page.get_by_role("textbox").fill("ıiİI-2345")
    page.keyboard.press("Enter")

    expect(page.get_by_role("textbox")).to_have_accessible_description(re.compile("^Kod yanlış"))


def test_settings_apply_at_once_and_outlast_a_reload(phone, server, api):
    player, page = api.player(), phone()
    sign_in(page, server.url, player)
    page.goto(f"{server.url}/settings")
    light = background(page)
    switches = {"Reduce motion": True, "Sounds": False, "Vibration": False, "Count the": True}

    expect(page.get_by_label("Your name")).not_to_be_empty()
    page.get_by_label("Your name").fill("Işık İnce")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Name saved.")).to_be_visible()
    for choice in ["Dark", "Fast"]:
        page.get_by_role("radio", name=choice).tap()
    for switch in switches:
        page.get_by_role("switch", name=switch).tap()
    assert background(page) != light
    page.reload()

    expect(page.get_by_label("Your name")).to_have_value("Işık İnce")
    assert player.get("/me")["name"] == "Işık İnce"
    assert background(page) != light
    expect(page.locator("html")).to_have_attribute("data-motion", "reduced")
    expect(page.get_by_role("radio", name="Fast")).to_be_checked()
    for switch, on in switches.items():
        expect(page.get_by_role("switch", name=switch)).to_be_checked(checked=on)


def test_the_theme_follows_the_system_until_one_is_chosen(phone, server):
    page = phone(f"{server.url}/settings")
    light, dark = "rgb(246, 241, 230)", "rgb(11, 20, 38)"

    for system, chosen, colour in [
        ("light", None, light),
        ("dark", None, dark),
        ("dark", "Light", light),
        ("light", "Dark", dark),
    ]:
        page.emulate_media(color_scheme=system)
        if chosen:
            page.get_by_role("radio", name=chosen).tap()
        expect(page.locator("body")).to_have_css("background-color", colour)


def test_the_install_button_passes_on_the_browsers_offer(phone, server):
    page = phone(server.url)
    expect(title(page)).to_be_visible()
    # Chromium makes no offer in a private context, which is what every test has.
    page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: async () => { window.prompted = true },
        }))"""
    )

    page.get_by_role("button", name="Install").tap()

    assert page.evaluate("window.prompted")
    expect(page.get_by_role("button", name="Install")).to_be_hidden()


def test_an_iphone_is_told_how_to_install(phone, server):
    page = phone()
    page.add_init_script("navigator.standalone = false")
    page.goto(server.url)

    page.get_by_role("button", name="Install").tap()

    expect(page.get_by_role("dialog")).to_contain_text("Add to Home Screen")


def test_on_plain_http_installing_says_why_it_cannot(phone, server):
    page = phone(f"http://{PLAIN_HOST}:{server.port}/settings")

    page.get_by_role("button", name="Install Deste").tap()

    expect(page.get_by_role("dialog")).to_contain_text("HTTPS")
