"""Reads the public tables of one kind of game, as they stand for one player."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations

from deste.domain.state import Game
from deste.errors import Damaged, NotFound
from deste.handler import CommandHandler
from deste.history import GameHistory
from deste.multiplayer.quick_match.lobby import Lobby
from deste.multiplayer.quick_match.matching import Table
from deste.players import bans, blocks
from deste.players.directory import Players


class PublicTables:
    def __init__(self, handler: CommandHandler, players: Players, lobby: Lobby) -> None:
        self._handler, self._players, self._lobby = handler, players, lobby

    async def history(self, id: str) -> GameHistory | None:
        """A table that is damaged, or was never written, must not stop the others."""
        with suppress(Damaged, NotFound):
            return await self._handler.load(id)
        return None

    async def table(self, id: str) -> Table | None:
        """None unless it has open seats. The banned and the erased count as silent."""
        history = await self.history(id)
        return await self._with_waiters(history.game) if history else None

    async def open_to(self, ids: Sequence[str]) -> list[Table]:
        """Those at which somebody waits whom the person with these ids may meet, best first."""
        found = await asyncio.gather(*map(self._listed, await self._lobby.tables()))
        tables = [it for it in found if it and it.waiters and it.game.seat_of(ids) is None]
        tables = [it for it in tables if await self.may_meet(it, *ids[:1])]
        return sorted(tables, key=lambda it: it.rank, reverse=True)

    async def may_meet(self, table: Table, *newcomers: str) -> bool:
        people = [*newcomers, *(it.player for it in table.waiters)]
        for one, other in combinations(people, 2):
            if not await blocks.may_meet(self._players, one, other, fresh=False):
                return False
        return True

    async def _listed(self, id: str) -> Table | None:
        """A full table stays listed, since somebody may leave it. In a rush most are full."""
        if (cached := self._handler.peek(id)) and cached.status != "waiting":
            return None
        history = await self.history(id)
        if history is None or history.game.result:
            await self._lobby.unlist(id)
            return None
        return await self._with_waiters(history.game)

    async def _with_waiters(self, game: Game) -> Table | None:
        if game.status != "waiting":
            return None
        waiters = await self._lobby.waiters(game)
        return Table(game, [it for it in waiters if await self._may_play(it.player)])

    async def _may_play(self, id: str) -> bool:
        with suppress(Damaged):
            profiles = await self._players.linked(id, fresh=False)
            return bool(profiles) and not bans.is_banned(profiles)
        return False
