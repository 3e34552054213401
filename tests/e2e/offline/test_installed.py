"""The installed app: its manifest, aeroplane mode, and new releases."""

import base64
import hashlib
import json
import re

import httpx
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.offline.device import await_service_worker, await_stored, on_turn, stored
from tests.support.processes import until

RELEASE = "meta[name=release]"


def test_chromium_would_install_it_and_it_starts_cold_in_aeroplane_mode(start_browser, proxy, api):
    me = api.player()
    elsewhere = me.finished()["id"]
    page = start_browser()
    page.context.add_cookies([{"name": "deste_token", "value": me.token, "url": proxy.url}])
    page.goto(proxy.url)
    await_service_worker(page)
    await_stored(page, "records", elsewhere)
    devtools = page.context.new_cdp_session(page)
    manifest = json.loads(devtools.send("Page.getAppManifest")["data"])

    assert devtools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    assert [it["url"] for it in manifest["shortcuts"]] == ["/play/pisti", "/play/piles"]
    [maskable] = [it["src"] for it in manifest["icons"] if it["purpose"] == "maskable"]
    assert httpx.get(proxy.url + maskable, verify=False).headers["content-type"] == "image/png"

    proxy.begin("drop")
    page = start_browser()
    page.context.set_offline(True)
    for address, shown in {
        "/rules/piles": page.get_by_text("Fabio Pozzi").first,
        "/learn/pisti": page.locator(".table"),
        "/history": page.locator(f"a[href*='{elsewhere}']").first,
        f"/g/{elsewhere}/replay/9": page.locator(".table[data-version='9']"),
        "/stats": page.get_by_text(re.compile("[01] of 1 won")),
        "/play/piles": page.get_by_role("button", name="Play offline"),
    }.items():
        page.goto(proxy.url + address)
        expect(shown).to_be_visible()

    page.get_by_role("button", name="Play offline").tap()
    table.play(page)
    assert table.await_turn(page)


def publish(proxy):
    """A release whose page has a mark, and which no longer has the statistics screen."""
    index, worker = (httpx.get(f"{proxy.url}/{it}", verify=False).text for it in ("", "sw.js"))
    marked = index.replace("<title>", '<meta name="release"><title>').encode()
    integrity = "sha256-" + base64.b64encode(hashlib.sha256(marked).digest()).decode()
    entry = json.dumps({"url": "index.html", "revision": "next", "integrity": integrity})
    worker, found = re.subn(r'\{[^{}]*"url":"index.html"[^{}]*\}', entry, worker)
    gone = re.search(r'\{[^{}]*"url":"(assets/StatsScreen[^"]*js)"[^{}]*\},', worker)
    assert found == 1
    proxy.files = {
        "/sw.js": ("text/javascript", worker.replace(gone[0], "").encode()),
        "/index.html": ("text/html", marked),
        f"/{gone[1]}": ("text/plain", b"gone"),
    }


def test_a_release_waits_for_the_hand_in_any_tab_and_keeps_what_is_stored(phone, proxy, api):
    game, me, friend = on_turn(api)
    playing = table.sit(phone(service_workers="allow"), proxy.url, me, game)
    await_service_worker(playing)
    table.play(playing)
    publish(proxy)

    home = playing.context.new_page()
    home.goto(proxy.url)
    waits = "async () => Boolean((await navigator.serviceWorker.ready).waiting)"
    home.evaluate("async () => void (await navigator.serviceWorker.ready).update()")
    until(lambda: home.evaluate(waits), every=0.1)
    friend.move(friend.await_turn(game))
    table.play(playing)
    before = stored(playing)

    assert home.evaluate(waits)
    assert home.locator(RELEASE).count() == playing.locator(RELEASE).count() == 0

    friend.resign(game)
    expect(playing.locator(table.RESULT)).to_be_visible()
    home.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(home.locator(RELEASE)).to_be_attached()

    go = "to => { history.pushState(null, '', to); dispatchEvent(new Event('popstate')) }"
    playing.evaluate(go, "/stats")
    expect(playing.get_by_role("heading", name="Statistics")).to_be_visible()
    assert playing.locator(RELEASE).count() == 0
    playing.evaluate(go, "/")
    expect(playing.locator(RELEASE)).to_be_attached()
    after = stored(playing)
    assert after["identity"] == before["identity"]
    assert after["games"][game]["commitment"] == before["games"][game]["commitment"]
