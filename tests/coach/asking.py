"""Asks the coach over HTTP, as patiently as the app does."""

from tests.support.api import ok
from tests.support.processes import until

# A first start compiles the search, beside whatever else the machine is testing.
COMPILING = 200


def hint(player, game):
    def answered():
        response = player.http.post(f"/games/{game}/hint")
        return None if response.status_code == 503 else ok(response)

    return until(answered)


def review(player, game):
    def finished():
        response = player.http.get(f"/games/{game}/review")
        return None if response.status_code == 202 else ok(response)

    return until(finished, COMPILING)
