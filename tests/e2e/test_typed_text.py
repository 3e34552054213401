"""Names and links as people really type and paste them."""

from playwright.sync_api import expect

from tests.e2e.screens import Walk, sign_in
from tests.multiplayer.tables import seat
from tests.support.api import ok

WIDEST = "W" * 40

# A name may be cut short by an ellipsis, and Home's list scrolls. Otherwise it must fit.
OVERFLOWING = """() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), found = [];
    while (texts.nextNode()) {
        if (!texts.currentNode.data.includes("WWWW")) continue;
        const range = new Range(), holder = texts.currentNode.parentElement;
        range.selectNode(texts.currentNode);
        let box = range.getBoundingClientRect();
        for (let around = holder; around && box.width; around = around.parentElement) {
            const its = around.getBoundingClientRect(), style = getComputedStyle(around);
            if (its.width === 1 || around.matches(".going")) break;
            if (style.textOverflow === "ellipsis") box = its;
            else if (its.width && (box.left < its.left - 4 || box.right > its.right + 4)) {
                found.push(`${holder.tagName} leaves ${around.tagName}.${around.className}`);
                break;
            }
        }
    }
    return found;
}"""


def test_the_widest_name_fits_wherever_it_is_shown(phone, api):
    walk = Walk(phone(viewport={"width": 320, "height": 568}), api)
    me, friend, third = (api.player(WIDEST) for _ in range(3))
    over, playing, watched = seat(me, friend), seat(me, friend), seat(friend, third)
    friend.resign(over)
    friend.resign(watched)
    key = ok(friend.http.put(f"/games/{watched}/share"))["key"]
    invitation = friend.create("piles", ["me", "open", "open", "open"])
    lobby = me.create("pisti", ["me", "open"])
    sign_in(walk.page, api.url, me)
    found = []
    for path in [
        "/",
        "/devices",
        "/history",
        f"/j/{invitation['invite']}",
        f"/g/{lobby['id']}",
        f"/g/{playing}",
        f"/g/{over}",
        f"/g/{over}/replay",
        f"/g/{watched}?key={key}",
        f"/g/{watched}/replay/99?key={key}",
    ]:
        ended = path.split("?")[0] in (f"/g/{over}", f"/g/{watched}")
        walk.go(path, f"{'dialog' if ended else 'body'} >> text=WWWW >> visible=true")
        found += [f"{path}: {fault}" for fault in walk.page.evaluate(OVERFLOWING)]

    assert not found, "\n".join(found)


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
