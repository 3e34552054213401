"""Looks into a phone's storage, and plays on it without a server."""

from playwright.sync_api import expect

from tests.e2e import table
from tests.support.processes import until

_OPEN = """
const done = (asked) => new Promise((resolve, reject) => {
    asked.onsuccess = asked.oncomplete = () => resolve(asked.result);
    asked.onerror = () => reject(asked.error);
});
const opening = indexedDB.open("deste", 1);
"""


def stored(page):
    """All of the app's IndexedDB: {store: {key: value}}."""
    return page.evaluate(
        f"""async () => {{ {_OPEN}
            const [db, all] = [await done(opening), {{}}];
            for (const name of db.objectStoreNames) {{
                const store = db.transaction(name).objectStore(name);
                const asked = [store.getAllKeys(), store.getAll()];
                const [keys, values] = await Promise.all(asked.map(done));
                all[name] = Object.fromEntries(keys.map((key, at) => [key, values[at]]));
            }}
            db.close();
            return JSON.parse(JSON.stringify(all));
        }}"""
    )


def store(page, url, stores):
    """Leaves the app, and writes into its IndexedDB, making it if there is none."""
    page.goto(f"{url}/healthz")
    page.evaluate(
        f"""async (stores) => {{ {_OPEN}
            opening.onupgradeneeded = () => {{
                for (const name in stores) opening.result.createObjectStore(name);
            }};
            const db = await done(opening);
            const writing = db.transaction(Object.keys(stores), "readwrite");
            for (const [name, values] of Object.entries(stores))
                for (const key in values) writing.objectStore(name).put(values[key], key);
            await done(writing);
            db.close();
        }}""",
        stores,
    )


def await_stored(page, name, key, holds=bool):
    return until(lambda: holds(found := stored(page)[name].get(key)) and (found or True), every=0.1)


def player_of(page, api):
    identity = await_stored(page, "identity", "", lambda it: it and it.get("token"))
    return api.holder(identity["token"], identity["id"])


def await_service_worker(page):
    page.wait_for_function("() => navigator.serviceWorker.controller", timeout=table.TIMEOUT)


def await_screens(page):
    """Until the app holds what it may need, since a script that stalls is never fetched again."""
    page.wait_for_function(
        """() => navigator.serviceWorker?.controller || ["offline", "NoDeal", "Sheets", "SkipSheet"]
            .every(name => performance.getEntriesByType("resource")
                .some(it => it.name.includes(`/${name}-`)))""",
        timeout=table.TIMEOUT,
    )
    page.wait_for_function(
        """() => performance.now() > 300 + Math.max(...performance.getEntriesByType("resource")
            .filter(it => it.name.includes("/assets/")).map(it => it.responseEnd))"""
    )


def await_link(page, link):
    expect(page.locator("main.game")).to_have_attribute("data-link", link)


def await_socket(page, proxy):
    """Until the table has left its event stream for a socket."""
    until(lambda: page.wait_for_timeout(20) or proxy.sockets)


def await_version(page, version):
    expect(page.locator(f".table[data-version='{version}']:not([data-pending])")).to_be_attached()


def play_offline(page, name):
    """From home, with the server out of reach. Gives the game's id."""
    page.get_by_role("link", name=f"Play {name}").tap()
    page.get_by_role("button", name="Play offline").tap()
    await_link(page, "local")
    return table.game_id(page)


def cards_played(events, seat):
    return [it["card"] for it in events if it["type"] == "card_played" and it["seat"] == seat]


def on_turn(api, game="pisti"):
    """A game between two people: its id, the one whose turn it is, and the other."""
    id, players = api.table(game)
    turn = players[0].view(id)["turn"]
    return id, players[turn], players[1 - turn]
