"""Links and codes as people really type and paste them."""

from playwright.sync_api import expect

from tests.multiplayer.tables import seat
from tests.support.api import ok


def test_links_and_codes_work_as_a_chat_leaves_them(phone, api):
    host, friend = api.player("Ayşe"), api.player()
    game, invite = seat(host, friend), host.create("pisti", ["me", "open"])["invite"]
    key = ok(host.http.put(f"/games/{game}/share"))["key"]

    page = phone(f"{api.url}/g/{game}?key={key}).%E2%80%8E")
    expect(page.locator(".table")).to_be_visible()
    page.goto(f"{api.url}/fair.")
    expect(page.locator(".fair-steps")).to_be_visible()
    page.goto(f"{api.url}/j")
    page.get_by_role("textbox").fill(f"{api.url}/j/{invite} see you at 8")
    page.keyboard.press("Enter")
    expect(page.locator(".invited")).to_contain_text("Ayşe")
