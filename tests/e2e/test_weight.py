import pytest

from tests.e2e import table
from tests.e2e.first_card import visit, weights

BUDGET = 60_000


@pytest.mark.parametrize(("game", "locale"), [("pisti", "en-GB"), ("piles", "tr-TR")])
def test_the_first_card_costs_at_most_60_kb_all_from_our_own_origin(
    phone, server, api, game, locale
):
    page = phone(locale=locale)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    fetched = visit(page, server.url, game, by_home=True).fetched
    table.play(page)

    sizes = weights(fetched, api.client())
    assert {".js", ".css"} <= {path[path.rfind(".") :] for path in sizes}
    assert sum(sizes.values()) <= BUDGET, sizes
    assert [url for url in asked if not url.startswith((f"{server.url}/", "data:"))] == []
