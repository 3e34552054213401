import pytest
from playwright.sync_api import expect

from tests.e2e import table
from tests.e2e.first_card import visit, weights

BUDGET = 52_500

# The app fetches more when a deal takes 1.5 s, and again at 10 s. A busy machine can be that slow.
STRETCH_LONG_TIMERS = """{
    const later = setTimeout;
    window.setTimeout = (run, delay, ...rest) =>
        later(run, delay >= 1000 && !window.playableAt ? 60_000 : delay, ...rest);
}"""


@pytest.mark.parametrize(("game", "locale"), [("pisti", "en-GB"), ("piles", "tr-TR")])
def test_the_first_card_is_within_its_budget_and_all_from_our_own_origin(
    phone, server, api, game, locale
):
    page = table.prefer(phone(locale=locale), sound=True)
    # Three seconds in, this fetches the rest for use offline. A busy machine would get that far,
    # so it is refused: whatever the first card needed of it would fail the test.
    page.route("**/assets/background-*.js", lambda route: route.abort())
    page.add_init_script(STRETCH_LONG_TIMERS)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    fetched = visit(page, server.url, game, by_home=True).fetched
    table.play(page)

    sizes = weights(fetched, api.client())
    assert {".js", ".css"} <= {path[path.rfind(".") :] for path in sizes}
    assert sum(sizes.values()) <= BUDGET, sizes
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:"))] == []


def test_a_table_that_fails_to_load_can_be_retried(phone, server):
    page = phone()
    page.route("**/assets/PistiTable-*.js", lambda route: route.abort())
    page.goto(f"{server.url}/play/pisti")
    retry = page.get_by_role("button", name="Try again")
    expect(retry).to_be_visible(timeout=table.TIMEOUT)
    page.context.set_offline(True)
    with page.expect_event(
        "requestfailed", lambda it: "/assets/" not in it.url and "/api/" not in it.url
    ) as failed:
        retry.tap()
    assert not failed.value.is_navigation_request()

    page.context.set_offline(False)
    page.unroute("**/assets/PistiTable-*.js")
    retry.tap()

    table.play(page)
