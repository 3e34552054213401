"""Signing devices out, and being forgotten."""

from playwright.sync_api import expect

from tests.e2e.screens import sign_in
from tests.support.api import ok
from tests.support.processes import until

_STORED = """async () => {
    const done = (request) => new Promise((end) => request.onsuccess = () => end(request.result))
    const db = await done(indexedDB.open("deste"))
    const read = (name) => done(db.transaction(name).objectStore(name).getAll())
    return JSON.stringify(await Promise.all([...db.objectStoreNames].map(read)))
}"""


def open_as(phone, server, player, path="/devices"):
    page = phone()
    sign_in(page, server.url, player)
    page.goto(server.url + path)
    return page


def tap(page, name, in_sheet=False):
    within = page.get_by_role("dialog") if in_sheet else page
    within.get_by_role("button", name=name).tap()


def test_a_device_sees_its_code_used_and_signs_the_new_device_out(phone, server, api):
    page = open_as(phone, server, api.player())
    tap(page, "Show a code")
    code = page.locator(".secret code").inner_text()

    linked = api.client().post("/devices", json={"code": code}, headers={"User-Agent": "Tablet"})

    expect(page.get_by_text("The other device is now linked.")).to_be_visible()
    tap(page, "Sign out: Tablet")
    tap(page, "Sign out", in_sheet=True)
    expect(page.get_by_role("list", name="Your devices").get_by_role("listitem")).to_have_count(1)
    assert api.client(ok(linked)["token"]).get("/me").status_code == 401


def test_a_pasted_key_file_recovers_a_player_and_offers_to_sign_out_the_rest(phone, server, api):
    lost = api.player()
    key = ok(lost.http.post("/me/recovery-key"))["key"]
    page = phone(f"{server.url}/devices")
    file = f"Deste recovery key: {key}\nEnter it at {server.url}/devices\n"
    page.get_by_label("Link code or recovery key").press_sequentially(file.replace("\n", ""))

    tap(page, "Link this device")
    tap(page, "Sign out all others", in_sheet=True)

    page.wait_for_url(f"{server.url}/")
    assert lost.http.get("/me").status_code == 401


def test_signing_out_here_warns_of_a_lost_player_and_clears_the_device(phone, server, api):
    player = api.player()
    game = player.start()
    page = open_as(phone, server, player)

    tap(page, "Sign out here")
    expect(page.get_by_role("dialog")).to_contain_text("you have no recovery key")
    assert game in page.evaluate(_STORED)
    tap(page, "Sign out anyway")

    page.wait_for_url(f"{server.url}/")
    assert set(page.evaluate(_STORED)) == set("[],")
    assert page.context.cookies() == []
    assert player.http.get("/me").status_code == 401


def test_forget_me_erases_the_player_and_clears_the_device(phone, server, api):
    game, (player, friend) = api.table()
    page = open_as(phone, server, player, "/settings")
    until(
        lambda: (
            game in page.evaluate(_STORED) if page.get_by_label("Your name").input_value() else 0
        )
    )

    tap(page, "Forget me")
    tap(page, "Erase for good")

    expect(page.get_by_role("heading", name="You have been forgotten")).to_be_visible()
    assert set(page.evaluate(_STORED)) == set("[],")
    assert friend.view(game)["seats"][0]["name"] == "a former player"
