"""Keys that let anyone watch a game. They have a stream of their own, so no move goes stale."""

import secrets
from collections.abc import Set
from contextlib import suppress

import msgspec

from deste.event import Entry, Event
from deste.eventlog import keys
from deste.eventlog.codec import Codec
from deste.eventlog.redis.client import RedisClient
from deste.eventlog.rewrite import rewrite, stored_events
from deste.eventlog.streams import Streams, stamp


class GameShared(Event, frozen=True, tag="game_shared"):
    player: str
    key: str


class GameUnshared(Event, frozen=True, tag="game_unshared"):
    player: str


_CODEC = Codec([GameShared, GameUnshared])


class Shares:
    def __init__(self, store: RedisClient) -> None:
        self.streams = Streams(store, "shares", _CODEC)

    async def is_valid(self, game: str, key: str) -> bool:
        given = key.encode(errors="replace")
        held = _keys(await self.streams.read(game)).values()
        return any(secrets.compare_digest(given, known.encode()) for known in held)

    async def key_of(self, game: str, player: str) -> str | None:
        return _keys(await self.streams.read(game)).get(player)

    async def sharers(self, game: str) -> set[str]:
        """The players whose keys work, seated or not."""
        return set(_keys(await self.streams.read(game)))

    async def share(self, game: str, player: str) -> str:
        while True:
            entries = await self.streams.read(game)
            if key := _keys(entries).get(player):
                return key
            await self._add(game, entries, GameShared(player, secrets.token_hex(12)))

    async def revoke(self, game: str, player: str) -> None:
        while player in _keys(entries := await self.streams.read(game)):
            await self._add(game, entries, GameUnshared(player))

    async def revoke_all(self, game: str) -> None:
        while held := _keys(entries := await self.streams.read(game)):
            await self._add(game, entries, *map(GameUnshared, held))

    async def erase(self, game: str, players: Set[str]) -> None:
        """Ends these players' keys, and takes them out of the stream."""
        store, key, replacements = self.streams.store, keys.of("shares", game), {}
        for stored in await stored_events(store, key):
            with suppress(msgspec.DecodeError):
                event = _CODEC.decode(stored)
                if isinstance(event, GameShared) and event.player in players:
                    replacements[stored] = _CODEC.encode(GameUnshared(event.player)).encode()
        if replacements:
            await rewrite(store, key, replacements)

    async def _add(self, game: str, entries: list[Entry], *events: Event) -> None:
        last = entries[-1] if entries else None
        await self.streams.append(game, last, stamp(last, events))


def _keys(entries: list[Entry]) -> dict[str, str]:
    held = {}
    for entry in entries:
        match entry.event:
            case GameShared(player, key):
                held[player] = key
            case GameUnshared(player):
                held.pop(player, None)
    return held
