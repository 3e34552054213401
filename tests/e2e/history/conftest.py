import pytest

from deste.api.request import COOKIE
from tests.e2e.table import prefer


@pytest.fixture
def visit(phone, server):
    """Opens a path on a new phone, as a player of the API if one is given."""

    def visit(path, player=None, origin=server.url, **options):
        page = prefer(phone(**options))
        if player:
            page.context.add_cookies([{"name": COOKIE, "value": player.token, "url": origin}])
        page.goto(origin + path)
        return page

    return visit
