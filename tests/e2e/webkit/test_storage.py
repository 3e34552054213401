"""Two ways in which Safari takes IndexedDB from a page."""

from tests.e2e.webkit import table
from tests.support.processes import until

# The next write to the outbox never finishes, as if the page had been left in the middle of it.
HOLD_NEXT_WRITE = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
        const hold = () => { this.count().onsuccess = hold };
        if (this.name === "outbox") [window.holding] = [true, hold()];
        return put.apply(this, args);
    };
}"""


def await_played(webkit, game, card):
    def played():
        events = table.server_has(webkit, f"/games/{game}/events")["events"]
        return [it["card"] for it in events if it["type"] == "card_played" and it["seat"] == 0]

    assert until(played, every=0.2) == [card]


def await_empty_journal(webkit):
    """The journal keeps a move until IndexedDB has it, so this shows that IndexedDB works."""
    webkit.wait_for("() => !Object.keys(localStorage).some(it => it.includes('journal'))")


def test_a_move_made_offline_is_stored_after_the_database_is_cut_off(webkit, proxy):
    webkit.goto(f"{proxy.url}/play/pisti")
    table.await_turn(webkit)
    game = table.game_id(webkit)
    webkit.set_visible(False)
    webkit.kill_network_process()
    webkit.set_visible(True)
    webkit.first_of("[data-link=live]")

    with proxy.suffering("drop"):
        card = table.play(webkit)
        webkit.wait_for("() => document.body.innerText.includes('Your move is kept')")
        await_empty_journal(webkit)
        assert "storage" not in webkit.text()
        webkit.goto("about:blank")
    webkit.goto(proxy.url)

    await_played(webkit, game, card)


def test_a_page_left_in_the_middle_of_a_write_loses_no_move_and_blocks_no_later_page(webkit, proxy):
    webkit.goto(f"{proxy.url}/play/pisti")
    table.await_turn(webkit)
    game = table.game_id(webkit)
    webkit.evaluate(HOLD_NEXT_WRITE)
    webkit.evaluate("() => { window.fetch = () => Promise.reject(new TypeError()) }")
    webkit.evaluate("() => { WebSocket.prototype.send = () => {} }")
    card = table.play(webkit)
    webkit.wait_for("() => window.holding")

    webkit.evaluate("() => { location.href = '/play/pisti' }")

    webkit.wait_for("() => !window.holding")
    table.await_turn(webkit)
    await_played(webkit, game, card)
    await_empty_journal(webkit)
    assert "storage" not in webkit.text()
