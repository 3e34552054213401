import pytest

from tests.e2e import table
from tests.e2e.first_card import visit, weights

BUDGET = 60_000


@pytest.mark.parametrize(("game", "locale"), [("pisti", "en-GB"), ("piles", "tr-TR")])
def test_the_first_card_costs_at_most_60_kb_all_from_our_own_origin(
    phone, server, api, game, locale
):
    page = phone(locale=locale)
    # Three seconds in, this fetches the rest for use offline. A busy machine would get that far,
    # so it is refused: whatever the first card needed of it would fail the test.
    page.route("**/assets/background-*.js", lambda route: route.abort())
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    fetched = visit(page, server.url, game, by_home=True).fetched
    table.play(page)

    sizes = weights(fetched, api.client())
    assert {".js", ".css"} <= {path[path.rfind(".") :] for path in sizes}
    assert sum(sizes.values()) <= BUDGET, sizes
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:"))] == []
