import asyncio
from contextlib import asynccontextmanager

import pytest

from deste.eventlog.redis.client import RedisClient
from deste.players.blocks import may_meet
from deste.players.directory import Players
from tests.multiplayer.tables import seat
from tests.support.api import ok, refusal


def block(player, game, seat):
    return player.http.post("/me/blocks", json={"game": game, "seat": seat})


def blocked_names(player):
    return [it["name"] for it in player.get("/me/blocks")["blocks"]]


def link(device, owner):
    code = ok(owner.http.post("/me/links"))["code"]
    ok(device.http.post("/devices", json={"code": code}))


@asynccontextmanager
async def connected(server):
    store = await RedisClient.open(server.redis_url)
    yield store
    await store.close()


@pytest.fixture
def met(api):
    ada, bora = api.player("Ada"), api.player("Bora")
    game = seat(ada, bora)
    ada.resign(game)
    return ada, bora, game


def test_a_block_is_listed_once_shows_no_id_and_is_not_told(met):
    ada, bora, game = met
    before = bora.events(game)

    made = ok(block(ada, game, 1))

    assert ok(block(ada, game, 1)) == made
    assert ada.get("/me/blocks") == {"blocks": [{"id": made["id"], "name": "Bora"}]}
    assert ada.get(f"/games/{game}/blocks") == {"blocks": [{"id": made["id"], "seat": 1}]}
    assert made["id"] not in bora.id
    assert bora.get("/me/blocks") == bora.get(f"/games/{game}/blocks") == {"blocks": []}
    assert bora.events(game) == before


def test_unblocking_may_be_repeated_and_only_by_the_blocker(met):
    ada, bora, game = met
    path = f"/me/blocks/{ok(block(ada, game, 1))['id']}"

    assert bora.http.delete(path).status_code == 204
    assert blocked_names(ada) == ["Bora"]
    assert [ada.http.delete(path).status_code for _ in range(2)] == [204, 204]
    assert blocked_names(ada) == []


def test_only_another_person_at_your_own_table_can_be_blocked(api, met):
    ada, _, game = met

    assert refusal(block(api.player(), game, 1)) == (404, "game_not_found")
    assert refusal(block(ada, game, 0)) == (422, "cannot_block")
    assert refusal(block(ada, game, 7)) == (422, "cannot_block")
    assert refusal(block(ada, ada.start(), 1)) == (422, "cannot_block")


def test_a_block_follows_both_people_to_linked_devices(api, server, met):
    ada, bora, game = met
    new_ada, new_bora = api.player(), api.player()
    made = ok(block(ada, game, 1))
    link(ada, new_ada)
    link(bora, new_bora)

    async def both_ways():
        async with connected(server) as store:
            pairs = (new_ada.id, new_bora.id), (new_bora.id, new_ada.id)
            return [await may_meet(Players(store), *pair) for pair in pairs]

    assert asyncio.run(both_ways()) == [False, False]
    assert blocked_names(new_ada) == ["Bora"]
    new_ada.http.delete(f"/me/blocks/{made['id']}")
    assert asyncio.run(both_ways()) == [True, True]


def test_somebody_who_is_erased_leaves_the_list(met):
    ada, bora, game = met
    ok(block(ada, game, 1))

    bora.http.delete("/me")

    assert blocked_names(ada) == []
    assert refusal(block(ada, game, 1)) == (410, "player_erased")


def test_an_erasure_takes_the_blockers_blocks_out_of_the_log(server, met):
    ada, bora, game = met
    ok(block(ada, game, 1))

    def stored():
        with server.redis() as redis:
            return str(redis.xrange(f"deste:{{{ada.id[:2]}}}:player:{ada.id}"))

    assert bora.id in stored()
    ada.http.delete("/me")
    assert bora.id not in stored()


def test_neither_joins_the_others_table_by_its_link(api):
    ada, bora = api.player(), api.player()
    ok(block(ada, seat(ada, bora), 1))

    for host, guest in ((ada, bora), (bora, ada)):
        view = host.create(seats=["me", "open"])
        assert refusal(guest.http.get(f"/invites/{view['invite']}")) == (403, "cannot_join")
        assert refusal(guest.join(view)) == (403, "cannot_join")
        ok(api.player().join(view))
