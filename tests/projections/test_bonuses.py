from collections import Counter

import pytest

from deste.domain.events import CardPlayed
from deste.domain.state import evolve
from deste.projections import bonuses, snapshots
from deste.projections.bonuses import Bonuses
from tests.records.records import played_offline
from tests.support.api import ok
from tests.support.games import random_game


def watched(entries):
    """Who made each pişti, and who had laid its card on the empty table."""
    made, given, game, opener = Counter(), Counter(), None, None
    for entry in entries:
        event = entry.event
        if isinstance(event, CardPlayed) and not game.table.pile:
            opener = event.seat
        if getattr(event, "bonus", 0):
            made[event.seat] += 1
            given[opener] += 1
        game = evolve(game, event)
    return made, given


@pytest.mark.parametrize("seats", [2, 4])
def test_a_pisti_is_given_away_by_whoever_laid_the_lone_card(seats):
    seen = 0
    for seed in range(8):
        sim, snapshot = random_game(seed, "pisti", seats, {"target": 101}), None
        for at in range(0, len(sim.entries), 32):
            snapshot = snapshots.advanced(sim.game.id, snapshot, sim.entries[at : at + 32])
        made, given = watched(sim.entries)
        seen += made.total()
        for seat in range(seats):
            assert bonuses.of_seat(snapshot.marks.bonuses, seat) == Bonuses(made[seat], given[seat])
    assert seen > 10


def test_a_finished_game_is_listed_with_them(api):
    def makers(record):
        return [event["seat"] for event in record["events"] if event.get("bonus")]

    player = api.player()
    record = next(it for seed in range(7700, 7800) if makers(it := played_offline(seed)))
    ok(player.http.post("/records", json=record))
    player.start()

    playing, over = sorted(player.get("/me/games")["games"], key=lambda it: bool(it["result"]))
    own = makers(record).count(over["you"])
    assert over["bonuses"] == {"made": own, "given": len(makers(record)) - own}
    assert playing["bonuses"] is None
