"""Offers: rematches and invitations, at which one person has seated the others without asking.

Each of the others accepts by cutting, and declines by calling the game off.
"""

import asyncio
from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta, Struct

from deste.domain.commands import CallOff
from deste.domain.offers import is_offer
from deste.domain.rules import GAMES
from deste.domain.state import Game
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams
from deste.handler import CommandHandler, CommandRequest
from deste.projections import game_lists, offer_signals, snapshots

_MOST_GAMES = 200


class Offer(Struct, frozen=True):
    """A rematch or invitation that has yet to be dealt."""

    by: Annotated[int, Meta(description="The seat of the person who made it.")]
    rematch: Annotated[bool, Meta(description="False for an invitation.")]
    unanswered: Annotated[
        tuple[int, ...], Meta(description="The seats that have yet to accept, by cutting.")
    ]


def is_open(game: Game) -> bool:
    return is_offer(game) and game.status in ("waiting", "cutting")


async def of(store: RedisClient, game: Game) -> Offer | None:
    if not is_open(game):
        return None
    unanswered = tuple(seat for seat in game.uncut if seat != game.host)
    return Offer(game.host, await offer_signals.game_before(store, game) is not None, unanswered)


async def active_games(streams: Streams, ids: Sequence[str]) -> list[Game]:
    """One person's games in progress, newest first, without any that is damaged."""

    labels = await game_lists.page(streams.store, ids, list(GAMES), ["active"], None, _MOST_GAMES)
    found = (snapshots.readable(streams, game_lists.id_in(it)) for it in labels)
    return [it.game for it in await asyncio.gather(*found) if it and not it.game.result]


async def between(streams: Streams, ids: Sequence[str], theirs: Sequence[str]) -> list[Game]:
    """The open offers at which both of these people have a seat."""
    games = await active_games(streams, ids)
    return [it for it in games if is_open(it) and it.seat_of(theirs) is not None]


async def end_between(handler: CommandHandler, ids: Sequence[str], theirs: Sequence[str]) -> None:
    """The person with `ids` declines or withdraws each of them."""

    def call_off(game: Game) -> CommandRequest | None:
        seat = game.seat_of(ids)
        if seat is None or game.status != "cutting":
            return None
        return CommandRequest(seat, CallOff())

    for game in await between(handler.streams, ids, theirs):
        await handler.handle(game.id, call_off)
