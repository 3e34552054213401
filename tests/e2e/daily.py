"""The screens of the daily deal and of challenges, as parts of a `screens.Walk`."""

from playwright.sync_api import expect

from tests.e2e import table
from tests.support.api import ok

EXPERTS_GAME = ".rows a[href*='/compare/par/']"


def daily_deal(walk):
    """On any server: a day that is resigned after one move."""
    walk.log_in()
    walk.go("/daily/pisti", ".face-down")
    yield "daily"
    id = ok(walk.player.http.post("/daily/pisti"))["id"]
    walk.player.move(walk.player.await_turn(id))
    walk.player.resign(id)
    while walk.player.get(f"/games/{id}/par")["par"] is None:
        pass
    walk.go("/daily/pisti", EXPERTS_GAME)
    yield "daily-result"
    walk.go(f"/g/{id}/compare/par", ".side-by-side")
    yield "side-by-side"
    friend = walk.api.player("Şükrü")
    friend.resign(source := friend.start())
    code = ok(friend.http.post(f"/games/{source}/challenge"))["code"]
    walk.go(f"/c/{code}", ".challenge-page")
    yield "challenge"
    walk.player.resign(taken := ok(walk.player.http.post(f"/challenges/{code}"))["id"])
    walk.go(f"/g/{taken}/challenge", ".rivals-page .rows")
    yield "challenge-link"


def three_days(walk, server, another_phone, first_day=0, others=1):
    """Pişti alone on the first day; Piles over midnight; then company, practice and a challenge."""
    page, player = walk.page, walk.player
    server.go_to_day(first_day)
    walk.log_in()
    walk.go("/", ".daily-section")
    yield "home"
    walk.tap(".deal[data-game=pisti] button", table.READY)
    first = table.game_id(page)
    table.play_out(page)
    walk.expect_visible("[data-check=sound]")
    yield "result"
    walk.tap(".onward .primary", EXPERTS_GAME)
    yield "alone"
    walk.tap(EXPERTS_GAME, ".replay .table")
    yield "expert"
    walk.go("/daily/piles", ".face-down")
    yield "unplayed"
    walk.tap(".scoreboard .button", table.READY)
    table.play(page)
    overnight = table.game_id(page)

    server.go_to_day(first_day + 1)
    player.play_out(overnight)
    walk.go(f"/g/{overnight}", table.RESULT)
    walk.tap(".onward .primary", EXPERTS_GAME)
    expect(page.locator(".calendar a[aria-current]:not(.today) b")).to_be_visible()
    walk.tap(".rows a[href$='/compare/par']", ".side-by-side")
    yield "side-by-side-piles"
    walk.go("/", ".daily-section")
    walk.tap(".deal[data-game=pisti] button", table.READY)
    player.resign(table.game_id(page))
    walk.tap("[data-check=sound]", ".checked")
    yield "checked"

    server.go_to_day(first_day + 2)
    for person in [player, *(walk.api.player() for _ in range(others))]:
        person.play_out(ok(person.http.post("/daily/pisti"))["id"])
    walk.go("/", ".deal[data-game=pisti] a")
    yield "home-played"
    walk.tap(".deal[data-game=pisti] a", EXPERTS_GAME)
    yield "company"
    walk.go("/stats", ".against-par")
    yield "stats"
    walk.go(f"/daily/pisti/{player.view(first)['preset']['date']}", EXPERTS_GAME)
    walk.tap(".rows button", table.READY)
    player.resign(table.game_id(page))
    walk.tap(".onward .primary", ".compare-page .field-chart")
    yield "practice"

    walk.go(f"/g/{first}/challenge", ".rivals-page input")
    link = page.locator(".rivals-page input").input_value()
    own, walk.player = player, walk.api.player("Şükrü")
    friends_page = walk.page = table.prefer(another_phone())
    walk.log_in()
    friends_page.goto(link)
    walk.expect_visible(".challenge-page")
    yield "challenge"
    walk.tap(".page-foot .primary", table.READY)
    walk.player.play_out(table.game_id(friends_page))
    walk.expect_visible("[data-check=sound]")
    yield "challenge-result"
    walk.tap(".onward .primary", ".side-by-side")
    yield "friend"
    walk.page, walk.player = page, own
    walk.go("/", ".takers-section a")
    yield "home-taken"
    walk.tap(".takers-section a", ".side-by-side")
    walk.go(f"/g/{first}/challenge", ".rivals-page .rows a")
    yield "challenge-link"
    walk.tap(".rivals-page .rows a", ".side-by-side")
    yield "challenger"
