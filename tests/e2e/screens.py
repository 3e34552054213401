"""A walk through every screen of the app, for the accessibility checks and the screenshots.

It finds things by class and address, never by their words, so that it works in both languages.
"""

import json

from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.daily import daily_deal
from tests.e2e.friends import multiplayer
from tests.e2e.leaving import called_back
from tests.e2e.offline.signal_screens import without_signal
from tests.e2e.quick import strangers
from tests.records.records import played_offline
from tests.support.api import ok

SIZES = {"small": (320, 568), "phone": (390, 844), "desktop": (1280, 800)}
THEMES = ["light", "dark"]

# Walks share a server, which takes each record once. Each of these games has a blamed move.
_SEEDS = iter(range(5205, 5215))

_ANIMATIONS_DONE = """() => document.getAnimations().every(it => it.playState !== "running"
    || it.effect.getTiming().iterations === Infinity || it.effect.target.matches(".fuse"))"""


def set_display(page, size, theme):
    width, height = SIZES[size]
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=theme)
    page.wait_for_function(_ANIMATIONS_DONE)


def sign_in(page, url, player):
    page.context.add_cookies([{"name": "deste_token", "value": player.token, "url": url}])


class Walk:
    """Each part yields the name of a screen while the page shows it."""

    def __init__(self, page, api, past_games=2):
        self.page, self.api, self.past_games = table.prefer(page), api, past_games
        self.player = api.player("Deniz")

    def go(self, path, shown):
        self.page.goto(self.api.url + path)
        self.expect_visible(shown)

    def expect_visible(self, selector):
        expect(self.page.locator(selector).first).to_be_visible()

    def tap(self, selector, shown):
        self.page.locator(selector).first.tap()
        self.expect_visible(shown)

    def close(self):
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog")).to_have_count(0)

    def log_in(self):
        sign_in(self.page, self.api.url, self.player)

    def game_in_progress(self, game, moves, seats=None):
        id = self.player.start(game, seats)
        for _ in range(moves):
            self.player.move(self.player.await_turn(id), lambda legal: legal[len(legal) // 2])
        self.player.await_turn(id)
        return id

    def first_visit(self):
        self.go("/", ".welcome p")
        yield "home-first"
        for game in ["pisti", "piles"]:
            self.go(f"/new/{game}", ".choice")
            yield f"new-{game}"
            self.go(f"/rules/{game}", "figure")
            yield f"rules-{game}"
        self.go("/stats", ".empty")
        yield "stats-empty"
        self.go("/nowhere", ".empty")
        yield "not-found"
        self.page.route("**/api/v1/{games,players/first-game}", lambda route: route.abort())
        self.go("/play/pisti", ".no-deal [role=alert]:not(:empty)")
        yield "offline-offer"
        self.page.unroute("**/api/v1/{games,players/first-game}")

    def tutorials(self):
        for game in ["pisti", "piles"]:
            self.go(f"/learn/{game}", "dialog")
            yield f"learn-{game}-welcome"
            self.tap("dialog .primary", ".lesson-words b")
            yield f"learn-{game}"

    def at_home(self):
        self.log_in()
        for played in range(self.past_games):
            level = ["easy", "medium"][played % 2]
            self.player.finished("pisti", ["me", f"bot:{level}"])
        self.game_in_progress("piles", 0)
        self.game_in_progress("pisti", 0)
        self.go("/", ".going")
        self.expect_visible(".regulars li")
        yield "home"
        self.go("/stats", ".margins")
        yield "stats"
        rated = self.player.finished(rated=True)["id"]
        self.go(f"/g/{rated}", ".rating-change em")
        yield "result-rated"
        self.go("/stats", ".rating-graph")
        yield "stats-rating"
        self.go("/settings", ".choice")
        yield "settings"
        self.tap(".rows button", "dialog")
        yield "install"
        self.go("/devices", ".device-list")
        yield "devices"
        self.tap(".panel .primary", "dialog .qr")
        yield "link-code"
        self.close()
        self.tap(".panel:nth-of-type(4) .button", "dialog .secret")
        yield "recovery-key"
        # Leaves the app first, since a response still in flight would set the real cookie again.
        self.page.goto("about:blank")
        self.page.context.add_cookies([{"name": "deste_token", "value": "x", "url": self.api.url}])
        self.go("/", ".notice")
        yield "notice"

    def own_data(self):
        self.log_in()
        self.go("/devices", ".device-list")
        self.tap(".sign-out-here", "dialog .warning")
        yield "sign-out-here"
        for agent in ("Chrome/126 Android", "SamsungBrowser/25 Android", "Firefox/128 Windows"):
            code = self.player.http.post("/me/links").json()
            self.api.client().post("/devices", json=code, headers={"User-Agent": agent})
        self.go("/devices", ".device-list .button")
        yield "device-list"
        self.tap(".device-list .button", "dialog .danger")
        yield "sign-out"
        self.go("/privacy", ".privacy-points")
        yield "privacy"
        self.tap(".forget-me .row", "dialog .danger")
        yield "forget-me"
        self.tap("dialog .danger", ".privacy [role=status]")
        yield "forgotten"

    def records(self):
        self.go("/history", ".empty")
        yield "history-empty"
        self.go("/fair", ".fair-steps")
        yield "fair"
        self.log_in()
        game = self.game_in_progress("piles", 2)
        self.player.resign(game)
        self.game_in_progress("pisti", 0)
        self.go("/history", ".game-row")
        yield "history"
        self.go(f"/g/{game}/replay/9", "[data-check=sound]")
        self.tap(".eye", ".eye[aria-pressed=true]")
        yield "replay"
        self.tap(".mark", ".checked")
        yield "checked"
        self.close()
        self.tap(".bar > :last-child .button", ".share-sheet .primary:enabled")
        self.tap(".share-sheet .primary", ".share-link")
        yield "share"
        record = self.player.get(f"/games/{game}/record")
        record["events"][8]["seat"] ^= 1
        del record["signature"]
        self.go("/open", ".file-drop")
        cut_off = f"[{json.dumps(record)}, {{".encode()
        file = {"name": "games.json", "mimeType": "application/json", "buffer": cut_off}
        self.page.set_input_files(".file-drop input", file)
        self.expect_visible(".refusal")
        yield "open"
        self.tap(".game-row", ".alarm")
        yield "replay-unsound"
        self.tap(".alarm > .button", "dialog .facts")
        yield "fault"

    def tables(self):
        self.log_in()
        self.go(f"/g/{self.game_in_progress('pisti', 5)}", table.READY)
        yield "pisti"
        self.tap(".table .button.round >> nth=0", "dialog .choice")
        yield "menu"
        self.tap("dialog .danger", "dialog:not(:has(.choice))")
        yield "resign"
        self.close()
        self.tap(".table .button.round >> nth=1", "dialog li")
        yield "moves"
        self.go(f"/g/{self.game_in_progress('pisti', 2, ['me'] + ['bot:easy'] * 3)}", table.READY)
        yield "pisti-four"
        self.go(f"/g/{self.game_in_progress('piles', 2)}", table.READY)
        yield "piles"
        self.tap(".heap", "dialog .spread")
        yield "piles-pile"
        self.close()
        self.tap(".act.skip", "dialog.skipping")
        yield "piles-skip"
        self.close()
        self.tap(".hand button >> nth=-1", ".heap.open")
        self.tap(".heap.open", ".act.confirm")
        yield "piles-choosing"

    def finished_games(self):
        self.log_in()
        for game in ["piles", "pisti"]:
            id = self.player.finished(game)["id"]
            self.go(f"/g/{id}", "[data-check=sound]")
            yield f"result-{game}"
            self.go(f"/g/{id}/replay/20", ".replay .table")
            yield f"replay-{game}"

    def coach(self):
        self.log_in()
        self.go(f"/g/{self.game_in_progress('piles', 2)}", table.READY)
        self.tap(".tools > .button", ".counsel b")
        yield "hint"
        id = self.player.finished()["id"]
        working = {"status": "working", "done": 9, "turns": 24}
        self.page.route("**/api/**/review", lambda route: route.fulfill(status=202, json=working))
        self.go(f"/g/{id}/review", "progress")
        yield "review-working"
        self.page.unroute("**/api/**/review")
        self.expect_visible(".position .table")
        yield "review"
        id = ok(self.player.http.post("/records", json=played_offline(next(_SEEDS))))["id"]
        self.go(f"/g/{id}/review", ".moment > .buttons")
        self.tap(".moment > .buttons .primary", ".trying .table")
        yield "try-again"
        table.play(self.page)
        self.expect_visible(".try-verdict .weighed")
        yield "try-verdict"


PARTS = [
    Walk.first_visit,
    Walk.tutorials,
    Walk.at_home,
    Walk.tables,
    Walk.finished_games,
    multiplayer,
    strangers,
    called_back,
    without_signal,
    daily_deal,
    Walk.coach,
    Walk.records,
    Walk.own_data,
]
