"""The days' secrets, and games that are dealt as they are created."""

import hmac
from collections.abc import Sequence
from contextlib import suppress

from deste.domain.decide import create
from deste.domain.events import GameCreated, Human
from deste.domain.preset import Preset
from deste.domain.preset_tables import daily_seats
from deste.errors import NotFound
from deste.eventlog import keys
from deste.eventlog.key_pairs import KeysMade
from deste.handler import CommandHandler
from deste.history import GameHistory


def derived(server: KeysMade, purpose: str) -> str:
    """From the signing key, which every process shares and every backup keeps."""
    return hmac.digest(server.private.encode(), f"deste:{purpose}".encode(), "sha256").hex()


def secret_of(server: KeysMade, game: str, day: str) -> str:
    return derived(server, f"daily:{game}:{day}")


def daily_game(server: KeysMade, id: str, game: str, player: Human, preset: Preset) -> GameCreated:
    secret, hints = secret_of(server, game, preset.date or ""), preset.kind == "practice"
    return create(id, game, daily_seats(game, player), {}, secret, hints=hints, preset=preset)


def try_id(player: str, *deal: str) -> str:
    """The same for every request, so that they all meet one stream."""
    return with_same_regulars(keys.new_id("try", player, *deal), deal[-1])


def with_same_regulars(id: str, deal: str) -> str:
    """An id's last digit picks the regulars, so it takes that of the day or of the game to beat."""
    return id[:-1] + deal[-1]


async def find_try(
    handler: CommandHandler, players: Sequence[str], *deal: str
) -> GameHistory | None:
    """The game on this deal of the first of these ids that has one."""
    for player in players:
        if found := await find_game(handler, try_id(player, *deal)):
            return found
    return None


async def find_game(handler: CommandHandler, id: str) -> GameHistory | None:
    with suppress(NotFound):
        return await handler.load(id)
    return None
