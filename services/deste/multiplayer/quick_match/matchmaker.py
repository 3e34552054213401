"""Answers a request for a quick match. All the work is done by the requests of those who wait."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from deste.domain.events import GameCreated, Human
from deste.domain.state import Game
from deste.eventlog.streams import stamp
from deste.handler import CommandHandler
from deste.multiplayer.quick_match import seating, tickets
from deste.multiplayer.quick_match.lobby import Lobby
from deste.multiplayer.quick_match.matching import Table, Waiter
from deste.multiplayer.quick_match.tables import PublicTables
from deste.multiplayer.quick_match.tickets import Ticket
from deste.players.directory import Player, Players


@dataclass(frozen=True, slots=True)
class MatchRequest:
    """`name` is the one for strangers. `admit` raises if the player may not take one more seat."""

    player: Player
    name: str
    agrees: bool
    admit: Callable[[GameCreated], Awaitable[None]]

    @property
    def seated(self) -> Human:
        return Human(self.name, self.player.id)


class Matchmaker:
    """For one kind of game."""

    def __init__(self, handler: CommandHandler, players: Players, game: str) -> None:
        self._handler, self._store, self._game = handler, handler.streams.store, game
        self._lobby = Lobby(self._store, game)
        self.tables = PublicTables(handler, players, self._lobby)

    async def ask(self, request: MatchRequest) -> Game:
        """The player's table. Asking again takes the lock only if a seat must change."""
        first, waiter = await self._current_table(request)
        if first is None:
            await request.admit(seating.new_table(self._game, request.seated))
        elif first.status != "waiting" or not await self._needs_change(request, first, waiter):
            return first
        async with self._lobby.lock():
            game, waiter = await self._current_table(request, first)
            if game is None:
                game = await self._seat(request, waiter)
                if not request.agrees:
                    return game
            return await self._change(request, game, waiter)

    async def table_of(self, player: Player) -> Table | None:
        """The table with open seats at which this player has one."""
        ticket = await tickets.read(self._store, player.id, self._game)
        table = await self.tables.table(ticket.table)
        return table if table and table.game.seat_of([player.id]) is not None else None

    async def _current_table(
        self, request: MatchRequest, earlier: Game | None = None
    ) -> tuple[Game | None, Waiter]:
        """The table at which the player waits, if any. `earlier` counts even if dealt since."""
        id = request.player.id
        ticket = await tickets.read(self._store, id, self._game)
        history = await self.tables.history(ticket.table)
        waiter = Waiter(id, 0, request.agrees, *tickets.counts(ticket, history, id))
        game = history.game if history and history.game.seat_of([id]) is not None else None
        if game and not game.result and (not game.table or (earlier and earlier.id == game.id)):
            renewal = tickets.renew(self._store, id, self._game)
            return game, (await asyncio.gather(self._lobby.note_waiting(game, waiter), renewal))[0]
        return None, waiter

    async def _needs_change(self, request: MatchRequest, game: Game, waiter: Waiter) -> bool:
        if (own := await self.tables.table(game.id)) is None:
            return False
        if seating.silent_at(own) or all(it.agrees for it in own.waiters):
            return True
        return await self._must_move(request, own, waiter)

    async def _change(self, request: MatchRequest, game: Game, waiter: Waiter) -> Game:
        if (own := await self.tables.table(game.id)) is None:
            return game
        if await self._must_move(request, own, waiter):
            game = await seating.leave(self._handler, game.id, waiter.player)
            if game.seat_of([waiter.player]) is not None:
                return game
            return await self._seat(request, waiter, not_at=game.id)
        await seating.clear_silent(self._handler, own)
        if all(it.agrees for it in own.waiters):
            return await seating.fill_with_computer(self._handler, own)
        return (await self._handler.load(game.id)).game

    async def _must_move(self, request: MatchRequest, own: Table, waiter: Waiter) -> bool:
        """People who are spread over several tables gather at one.

        A new name, or a new block, needs a new seat too.
        """
        if (
            own.has_too_many_events
            or request.seated not in own.game.seats
            or not await self.tables.may_meet(own)
        ):
            return True
        others = await self.tables.open_to(request.player.ids)
        return any(it.rank >= own.rank and it.suits(waiter) for it in others)

    async def _seat(self, request: MatchRequest, waiter: Waiter, not_at: str = "") -> Game:
        """The ticket is written first, so that a seat is never held without one."""
        game: Game | None = None
        for table in await self.tables.open_to(request.player.ids):
            if table.game.id != not_at and table.suits(waiter):
                await self._write_ticket(waiter, table.game.id, table.game.version)
                await seating.clear_silent(self._handler, table)
                if game := await seating.sit(self._handler, table.game.id, request.seated):
                    break
        if game is None:
            created = seating.new_table(self._game, request.seated)
            await self._write_ticket(waiter, created.id, 0)
            game = (await self._handler.create(created.id, stamp(None, [created])))[0].game
        await self._lobby.note_waiting(game, waiter)
        return game

    async def _write_ticket(self, waiter: Waiter, table: str, version: int) -> None:
        ticket = Ticket(table, version, waiter.misses, waiter.letdowns)
        await tickets.write(self._store, waiter.player, self._game, ticket)
