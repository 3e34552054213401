"""Players and games as the host sees them. No row has a card, token or invitation."""

import heapq
import unicodedata
from collections.abc import AsyncIterator, Callable, Collection, Iterable
from contextlib import suppress
from datetime import datetime
from typing import Any, TypeVar

from msgspec import Struct

from deste.domain.events import Bot, Human, Seat
from deste.domain.public import Result, Status
from deste.domain.redact import moment
from deste.domain.rules import GAMES
from deste.errors import Damaged
from deste.eventlog.redis.client import RedisClient
from deste.history import game_streams
from deste.multiplayer.online import Online
from deste.ops.status.passes import every_game, every_person
from deste.players import devices
from deste.players.bans import is_banned
from deste.players.profile import Profile
from deste.players.profile_store import ProfileStore, ids_in
from deste.projections import game_lists, snapshots
from deste.projections.snapshots import Snapshot

T = TypeVar("T")


class PlayerRow(Struct):
    id: str
    name: str
    joined_at: datetime
    online: bool
    banned: bool
    devices: int
    games: int


class SeatRow(Struct):
    """`player` is null for the computer and for an open seat."""

    name: str
    player: str | None = None


class GameRow(Struct):
    id: str
    game: str
    status: Status
    live: bool
    seats: list[SeatRow]
    updated_at: datetime
    result: Result | None


async def players(
    store: RedisClient, online: Online, text: str, most: int, *, banned: bool
) -> tuple[list[PlayerRow], int]:
    """Those online and then the newest, and how many there are in all."""

    def is_online(person: list[Profile]) -> bool:
        return not online.players.isdisjoint(ids_in(person))

    def wanted(person: list[Profile]) -> bool:
        named = _folded(text) in _folded(person[0].name) or text.lower() in ids_in(person)
        return named and (is_banned(person) or not banned)

    found, total = await _top(
        every_person(store), wanted, lambda it: (is_online(it), _joined_at(it)), most
    )
    return [await _player_row(store, it, is_online(it)) for it in found], total


async def games(
    store: RedisClient, online: Online, ids: Collection[str], most: int
) -> tuple[list[GameRow], int]:
    """The live ones and then the latest, and how many there are in all. `ids` are a player's."""

    def wanted(snapshot: Snapshot) -> bool:
        return not ids or snapshot.game.seat_of(ids) is not None

    found, total = await _top(
        every_game(store), wanted, lambda it: (_is_live(it, online), it.updated_at), most
    )
    return [_game_row(it, online) for it in found], total


async def players_among(store: RedisClient, ids: Iterable[str]) -> list[PlayerRow]:
    """For players who are online."""
    rows = {}
    for id in ids:
        with suppress(Damaged):
            if person := await ProfileStore(store).linked(id):
                rows[person[0].id] = await _player_row(store, person, True)
    return list(rows.values())


async def games_among(store: RedisClient, ids: Iterable[str], online: Online) -> list[GameRow]:
    rows = []
    for id in ids:
        if snapshot := await snapshots.readable(game_streams(store), id):
            rows.append(_game_row(snapshot, online))
    return rows


async def _top(
    found: AsyncIterator[T | Damaged],
    wanted: Callable[[T], bool],
    rank: Callable[[T], Any],
    most: int,
) -> tuple[list[T], int]:
    kept: list[tuple[Any, int, T]] = []
    total = 0
    async for it in found:
        if not isinstance(it, Damaged) and wanted(it):
            total += 1
            (heapq.heappush if len(kept) < most else heapq.heappushpop)(kept, (rank(it), total, it))
    return [it for *_, it in sorted(kept, reverse=True)], total


async def _player_row(store: RedisClient, person: list[Profile], online: bool) -> PlayerRow:
    ids, games = ids_in(person), list(GAMES)
    played = [await game_lists.count(store, ids, games, it) for it in game_lists.OUTCOMES]
    return PlayerRow(
        id=person[0].id,
        name=person[0].name,
        joined_at=moment(_joined_at(person)),
        online=online,
        banned=is_banned(person),
        devices=len(devices.devices_in(person)),
        games=sum(played),
    )


def _game_row(snapshot: Snapshot, online: Online) -> GameRow:
    game, live = snapshot.game, _is_live(snapshot, online)
    seats, updated_at = list(map(_seat_row, game.seats)), moment(snapshot.updated_at)
    return GameRow(game.id, game.game, game.status, live, seats, updated_at, game.result)


def _seat_row(seat: Seat) -> SeatRow:
    if isinstance(seat, Human):
        return SeatRow(seat.name, seat.player)
    return SeatRow(f"bot:{seat.level}" if isinstance(seat, Bot) else "open")


def _is_live(snapshot: Snapshot, online: Online) -> bool:
    return snapshot.game.id in online.tables and snapshot.game.result is None


def _joined_at(person: list[Profile]) -> int:
    return min(it.created_at for it in person)


def _folded(text: str) -> str:
    """So that "isik" finds "Işık"."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("ı", "i"))
    return "".join(it for it in plain if not unicodedata.combining(it))
