"""One person blocks another, under all the ids of both. Only the blocker's stream says so."""

import asyncio
from collections.abc import Sequence

from deste.errors import Conflict
from deste.event import Event
from deste.players import codes
from deste.players.profile import PlayerBlocked, PlayerUnblocked, Profile
from deste.players.profile_store import ProfileStore, ids_in

MAX_BLOCKS = 1_000


async def may_meet(store: ProfileStore, one: str, other: str, *, fresh: bool = True) -> bool:
    """False if either of the people who own these ids has blocked the other."""
    first, second = await asyncio.gather(*(store.linked(id, fresh=fresh) for id in (one, other)))
    return not (block_of(first, ids_in(second)) or block_of(second, ids_in(first)))


def blocks_in(profiles: Sequence[Profile]) -> list[PlayerBlocked]:
    """One person's blocks, newest first within each of their profiles."""
    return [it for profile in profiles for it in reversed(profile.blocks.values())]


def block_of(profiles: Sequence[Profile], ids: Sequence[str]) -> PlayerBlocked | None:
    """This person's block of the one who has these ids."""
    return next((it.blocks[id] for it in profiles for id in ids if id in it.blocks), None)


def block_id(block: PlayerBlocked) -> str:
    """Names a block without giving a player's id away."""
    return codes.fingerprint(f"block:{block.game}:{block.player}")[:16]


async def block(store: ProfileStore, by: str, player: str, game: str) -> PlayerBlocked:
    """Gives the block that stands, which may be an earlier one."""
    own, theirs = await asyncio.gather(store.linked(by), store.linked(player))
    if earlier := block_of(own, ids_in(theirs)):
        return earlier
    if len(blocks_in(own)) >= MAX_BLOCKS:
        raise Conflict("too_many_blocks", f"You have blocked {MAX_BLOCKS} people. Unblock one.")
    new = PlayerBlocked(player, game)
    await store.change(by, lambda it: [] if player in it.blocks else [new])
    return new


async def unblock(store: ProfileStore, by: str, id: str) -> None:
    """Linking may have left several blocks of one person. They all end."""
    own = await store.linked(by)
    if (found := next((it for it in blocks_in(own) if block_id(it) == id), None)) is None:
        return
    ids = {found.player, *ids_in(await store.linked(found.player))}

    def events_for(profile: Profile) -> list[Event]:
        return [PlayerUnblocked(it) for it in profile.blocks if it in ids]

    for profile in own:
        await store.change(profile.id, events_for)
