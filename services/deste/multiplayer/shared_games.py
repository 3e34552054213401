"""A player's latest finished games with other people, and who in them went by an alias."""

import asyncio
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from deste.domain.events import Human, Open
from deste.domain.rules import GAMES
from deste.errors import Damaged
from deste.eventlog.redis.client import RedisClient
from deste.players.directory import Player, Players
from deste.players.names import is_generated
from deste.players.profile_store import ids_in
from deste.projections import game_lists, head_to_head, snapshots
from deste.projections.head_to_head import Tally
from deste.projections.snapshots import Snapshot

RECENT_GAMES = 300

Sides = tuple[frozenset[str], frozenset[str]]
"""The present ids of those on the player's side, and on the other."""


@dataclass(frozen=True)
class SharedGame:
    """`people` has the present ids by seat, without anybody who is erased.

    `aliases` has, by present id, the generated names under which the player met people as
    strangers. Such a game must not be counted with their others, or it would show who they are.
    """

    snapshot: Snapshot
    you: int
    people: dict[int, str]
    aliases: dict[str, str]

    @property
    def is_in_stored_tally(self) -> bool:
        """Not so if it counts for nothing for somebody, such as a partner who stayed."""
        return bool(head_to_head.entry_for(self.snapshot.game, game_lists.erased_in(self.snapshot)))

    @property
    def sides(self) -> Sides:
        seated = self.snapshot.game.people | self.people
        ours = frozenset(id for at, id in seated.items() if at % 2 == self.you % 2)
        return ours, frozenset(seated.values()) - ours


async def latest(players: Players, player: Player, *also: str) -> list[SharedGame]:
    """Latest first. `also` are ids of games to include however old they are."""
    found = await _snapshots(players.streams.store, player, also)
    seated = list({id for it in found for id in it.game.people.values()})
    ids = await asyncio.gather(*(ids_of(players, id) for id in seated))
    present = {id: now[0] for id, now in zip(seated, ids, strict=True) if now}

    def names(snapshot: Snapshot) -> set[tuple[str, str]]:
        humans = (it for it in snapshot.game.seats if isinstance(it, Human))
        others = (it for it in humans if it.player in present and it.player not in player.ids)
        return {(present[it.player], it.name) for it in others if is_generated(it.name)}

    as_strangers = {name for it in found if it.game.public for name in names(it)}
    as_friends = {name for it in found if it.game.invite for name in names(it)}
    aliases = as_strangers - as_friends
    return [
        SharedGame(
            it,
            it.game.seat_of(player.ids) or 0,
            {at: present[id] for at, id in it.game.people.items() if id in present},
            dict(names(it) & aliases),
        )
        for it in found
    ]


def tally_of(games: Iterable[SharedGame]) -> Tally:
    """The player's wins first."""
    outcomes = [game_lists.counted_outcome(it.snapshot, it.you) for it in games]
    return Tally((outcomes.count("won"), outcomes.count("lost")), outcomes.count("drawn"))


async def ids_of(players: Players, id: str) -> Sequence[str]:
    """The present id first. None at all for somebody who is erased, or can't be read."""
    with suppress(Damaged):
        return ids_in(await players.linked(id, fresh=False))
    return ()


async def _snapshots(store: RedisClient, player: Player, also: Sequence[str]) -> list[Snapshot]:
    lists = [it for it in game_lists.LIST_NAMES if it != "active"]
    labels = await game_lists.page(store, player.ids, list(GAMES), lists, None, RECENT_GAMES)
    ids = dict.fromkeys([*map(game_lists.id_in, labels), *also])
    found = await asyncio.gather(*(snapshots.stored(store, id) for id in ids))
    shared = (it for it in found if it and len(it.game.people) > 1 and Open() not in it.game.seats)
    dealt = (it for it in shared if it.game.id in also or not _was_called_off(it))
    return sorted(dealt, key=lambda it: it.updated_at, reverse=True)


def _was_called_off(snapshot: Snapshot) -> bool:
    return bool(snapshot.game.result and snapshot.game.result.reason == "called_off")
