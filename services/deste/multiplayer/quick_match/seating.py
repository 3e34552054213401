"""The commands with which the server seats people at public tables, and clears their seats."""

import secrets
from typing import Any

from deste.domain import commands as c
from deste.domain.decide import create
from deste.domain.events import GameCreated, Human, Open, Seat
from deste.domain.public_tables import CLOCK_SECONDS
from deste.domain.rules import GAMES
from deste.domain.state import Game
from deste.eventlog import keys
from deste.handler import CommandHandler, CommandRequest
from deste.multiplayer.quick_match.matching import Table


def new_table(game: str, first: Human) -> GameCreated:
    seats: list[Seat] = [first, *[Open()] * (min(GAMES[game].seat_counts) - 1)]
    terms: dict[str, Any] = {"public": True, "hints": False, "rated": True}
    secret = secrets.token_hex(32)
    return create(keys.new_id(), game, seats, {}, secret, clock=CLOCK_SECONDS, **terms)


async def sit(handler: CommandHandler, id: str, person: Human) -> Game | None:
    """None if the table has no open seat any more."""

    def request_for(game: Game) -> CommandRequest | None:
        if game.status != "waiting" or game.seat_of([person.player]) is not None:
            return None
        return CommandRequest(game.seats.index(Open()), c.Sit(person.player, person.name))

    game = (await handler.handle(id, request_for)).game
    return None if game.result or game.seat_of([person.player]) is None else game


async def leave(handler: CommandHandler, id: str, player: str) -> Game:
    """Does nothing once the table is full."""

    def request_for(game: Game) -> CommandRequest | None:
        seat = game.seat_of([player]) if game.status == "waiting" else None
        return None if seat is None else CommandRequest(seat, c.Leave())

    return (await handler.handle(id, request_for)).game


async def clear_silent(handler: CommandHandler, table: Table) -> None:
    for player in silent_at(table):
        await leave(handler, table.game.id, player)


def silent_at(table: Table) -> set[str]:
    return {*table.game.people.values()} - {it.player for it in table.waiters}


async def fill_with_computer(handler: CommandHandler, table: Table) -> Game:
    """Does nothing unless the people at the table are just those who agreed."""
    agreed = {it.player for it in table.waiters if it.agrees}

    def request_for(game: Game) -> CommandRequest | None:
        if game.status != "waiting" or not agreed.issuperset(game.people.values()):
            return None
        return CommandRequest(game.seats.index(Open()), c.FillSeats(c.STAND_IN))

    return (await handler.handle(table.game.id, request_for)).game
