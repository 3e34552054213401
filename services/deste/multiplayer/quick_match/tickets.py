"""A player's latest public table for one game, and how their earlier ones went."""

import msgspec
from msgspec import Struct

from deste.domain.events import GameCalledOff, SeatLeft
from deste.domain.rules import GAMES
from deste.domain.state import Game, evolve
from deste.event import Event
from deste.eventlog import keys
from deste.eventlog.redis.client import RedisClient
from deste.history import GameHistory

TICKET_SECONDS = 600


class Ticket(Struct, frozen=True, array_like=True):
    """Since their last deal, the player has spoiled `misses` full tables by leaving or not cutting.

    Since their last miss, others have spoiled `letdowns` of theirs. Both stand as they did at
    `version` of `table`, before the player sat down there.
    """

    table: str = ""
    version: int = 0
    misses: int = 0
    letdowns: int = 0


async def read(store: RedisClient, player: str, game: str) -> Ticket:
    found = await store.call("GET", _key(player, game))
    return msgspec.json.decode(found, type=Ticket) if found else Ticket()


async def write(store: RedisClient, player: str, game: str, ticket: Ticket) -> None:
    await store.call("SET", _key(player, game), msgspec.json.encode(ticket), "EX", TICKET_SECONDS)


async def renew(store: RedisClient, player: str, game: str) -> None:
    await store.call("EXPIRE", _key(player, game), TICKET_SECONDS)


async def give_up(store: RedisClient, player: str) -> set[str]:
    """Deletes a player's tickets. Gives their tables, which may be in no list."""
    tables = set()
    for game in GAMES:
        tables.add((await read(store, player, game)).table)
        await store.call("DEL", _key(player, game))
    return tables - {""}


def counts(ticket: Ticket, history: GameHistory | None, player: str) -> tuple[int, int]:
    """The player's misses and letdowns, with what has happened at the ticket's table."""
    misses, letdowns = ticket.misses, ticket.letdowns
    game: Game | None = None
    for entry in history.entries if history else ():
        seat = game.seat_of([player]) if game and entry.seq > ticket.version else None
        if game and seat is not None and (at_fault := _seats_at_fault(game, entry.event)):
            misses, letdowns = (misses + 1, 0) if seat in at_fault else (misses, letdowns + 1)
        game = evolve(game, entry.event)
        if game.table:
            return (misses, letdowns) if seat is None else (0, 0)
    return misses, letdowns


def _seats_at_fault(game: Game, event: Event) -> tuple[int, ...]:
    """The seats that, with this event, keep a full table from its deal."""
    if game.status != "cutting" or len(game.people) < 2:
        return ()
    if isinstance(event, GameCalledOff) and event.reason == "no_cut":
        return game.uncut
    return (event.seat,) if isinstance(event, SeatLeft) else ()


def _key(player: str, game: str) -> str:
    return keys.of("ticket", f"{player}:{game}")
