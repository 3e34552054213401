"""Routes for blocking. A person is named by a game and a seat, never by their id."""

import asyncio
from contextlib import suppress
from typing import Annotated

from litestar import delete, get, post
from litestar.params import FromPath
from msgspec import Meta, Struct

from deste.api import limits
from deste.api.access import seat_in
from deste.api.consistency import await_projector
from deste.api.request import ApiRequest
from deste.api.services import Services
from deste.domain.events import Human
from deste.errors import Damaged, Gone, Illegal
from deste.multiplayer import offers
from deste.players import blocks
from deste.players.names import generated_name
from deste.players.profile import PlayerBlocked
from deste.players.profile_store import ids_in
from deste.projections import snapshots

BLOCKS = limits.Rate("blocks", 200, 3600, label="people blocked")

BlockId = Annotated[str, Meta(description="What to delete in order to unblock them.")]


class NewBlock(Struct):
    game: Annotated[str, Meta(max_length=64, description="The id of one of your games.")]
    seat: Annotated[int, Meta(ge=0, description="The seat in it of the person to block.")]


class Block(Struct):
    id: BlockId
    name: Annotated[str, Meta(description="Their name in the game from which you blocked them.")]


class Blocks(Struct):
    blocks: Annotated[list[Block], Meta(description="One for each person, newest first.")]


class BlockedSeat(Struct):
    id: BlockId
    seat: Annotated[int, Meta(description="Where they sit in this game.")]


class BlockedSeats(Struct):
    blocks: Annotated[list[BlockedSeat], Meta(description="One for each person, in seat order.")]


@post("/me/blocks", summary="Block the person in a seat. They are not told", status_code=200)
async def block_player(request: ApiRequest, data: NewBlock) -> Block:
    player, services = await request.player(fresh=True), request.services
    game = await request.game(data.game)
    seat_in(game, player)
    other = game.people.get(data.seat)
    if not other or other in player.ids:
        raise Illegal("cannot_block", f"No other person sits in seat {data.seat}.")
    if (person := await services.players.by_id(other)) is None:
        raise Gone("player_erased", "That player has left the server for good.")
    await services.limits.spend(BLOCKS, player.id)
    block = await blocks.block(services.players, player.id, other, game.id)
    await await_projector(request)
    await offers.end_between(services.handler, player.ids, person.ids)
    return await _shown(services, block)


@get("/me/blocks", summary="The people whom you have blocked")
async def list_blocks(request: ApiRequest) -> Blocks:
    player, services = await request.player(fresh=True), request.services
    made = blocks.blocks_in(await services.players.linked(player.id, fresh=False))
    people = await asyncio.gather(*(_present_id(services, it.player) for it in made))
    by_person = {person: it for person, it in zip(people, made, strict=True) if person}
    return Blocks(await asyncio.gather(*(_shown(services, it) for it in by_person.values())))


@delete("/me/blocks/{id:str}", summary="Unblock somebody")
async def unblock_player(request: ApiRequest, id: FromPath[str]) -> None:
    player = await request.player(fresh=True)
    await blocks.unblock(request.services.players, player.id, id)


@get("/games/{id:str}/blocks", summary="The people at this table whom you have blocked")
async def list_blocked_seats(request: ApiRequest, id: FromPath[str]) -> BlockedSeats:
    player, players = await request.player(fresh=True), request.services.players
    game = await request.game(id)
    seat_in(game, player)
    own = await players.linked(player.id, fresh=False)
    found = []
    for seat, other in game.people.items():
        if block := blocks.block_of(own, ids_in(await players.linked(other, fresh=False))):
            found.append(BlockedSeat(blocks.block_id(block), seat))
    return BlockedSeats(found)


async def _present_id(services: Services, id: str) -> str | None:
    """None for somebody who has been erased."""
    with suppress(Damaged):
        person = await services.players.by_id(id)
        return person.id if person else None
    return id


async def _shown(services: Services, block: PlayerBlocked) -> Block:
    """The name is read from the game, where an erasure reaches it and a stranger's is an alias."""
    snapshot = await snapshots.readable(services.handler.streams, block.game)
    seats = snapshot.game.seats if snapshot else ()
    names = (it.name for it in seats if isinstance(it, Human) and it.player == block.player)
    return Block(blocks.block_id(block), next(names, generated_name(block.player)))


ROUTES = (block_player, list_blocks, unblock_player, list_blocked_seats)
