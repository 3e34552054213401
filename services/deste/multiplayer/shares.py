"""Keys that let anyone watch a game. They have a stream of their own, so no move goes stale."""

import secrets

from deste.event import Entry, Event
from deste.eventlog.codec import Codec
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.streams import Streams, stamp


class GameShared(Event, frozen=True, tag="game_shared"):
    player: str
    key: str


class GameUnshared(Event, frozen=True, tag="game_unshared"):
    player: str


class Shares:
    def __init__(self, store: RedisClient) -> None:
        self.streams = Streams(store, "shares", Codec([GameShared, GameUnshared]))

    async def is_valid(self, game: str, key: str) -> bool:
        given = key.encode(errors="replace")
        held = _keys(await self.streams.read(game)).values()
        return any(secrets.compare_digest(given, known.encode()) for known in held)

    async def key_of(self, game: str, player: str) -> str | None:
        return _keys(await self.streams.read(game)).get(player)

    async def share(self, game: str, player: str) -> str:
        while True:
            entries = await self.streams.read(game)
            if key := _keys(entries).get(player):
                return key
            await self._add(game, entries, GameShared(player, secrets.token_hex(12)))

    async def revoke(self, game: str, player: str) -> None:
        while player in _keys(entries := await self.streams.read(game)):
            await self._add(game, entries, GameUnshared(player))

    async def _add(self, game: str, entries: list[Entry], event: Event) -> None:
        last = entries[-1] if entries else None
        await self.streams.append(game, last, stamp(last, [event]))


def _keys(entries: list[Entry]) -> dict[str, str]:
    held = {}
    for entry in entries:
        match entry.event:
            case GameShared(player, key):
                held[player] = key
            case GameUnshared(player):
                held.pop(player, None)
    return held
