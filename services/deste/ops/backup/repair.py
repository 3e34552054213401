"""Puts back one game, one player or the server's keys, while people play.

The backup gives the start of a stream. The sound events that the store has after those are kept.
"""

import asyncio
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import IO

from deste.archive import index, reading
from deste.archive.errors import ArchiveError
from deste.errors import Conflict, Damaged, DesteError, StoreUnavailable
from deste.event import Entry
from deste.eventlog import keys
from deste.eventlog.codec import FORMAT
from deste.eventlog.redis.client import RedisClient, Script
from deste.eventlog.redis.pipeline import Argument
from deste.eventlog.rewrite import rewrite
from deste.eventlog.streams import Streams
from deste.history import game_streams
from deste.multiplayer.shares import Shares
from deste.ops.audit.run import replay_game
from deste.ops.backup.file import BadBackup, streams_in
from deste.ops.rebuild import Rebuilt, rebuild_one
from deste.players import revocations
from deste.players.profile import PlayerErased
from deste.players.profile_store import PLAYER_CODEC, ProfileStore
from deste.projections import snapshots
from deste.records.computer import ComputerCheck
from deste.records.errors import Unsound
from deste.stored_names import anonymous_event, ids_mentioned
from deste.workers.archiver.returning import bring_back
from deste.workers.erasure.erase import erased_with
from deste.workers.erasure.games import erase_from_game
from deste.workers.push.vapid import Vapid

Row = list[bytes]
"""An entry as a backup has it: its place, and then its fields' names and values."""

# KEYS: the stream, the archivers that may have read it, and optionally where to keep it. Each row
# comes as a count and then its words.
_REPLACE = Script("""#!lua
if KEYS[3] and redis.call('EXISTS', KEYS[1]) == 1 then redis.call('RENAME', KEYS[1], KEYS[3]) end
redis.call('DEL', KEYS[1], KEYS[2])
local at = 1
while ARGV[at] do
  redis.call('XADD', KEYS[1], unpack(ARGV, at + 1, at + ARGV[at]))
  at = at + ARGV[at] + 1
end
""")


@dataclass
class Repaired:
    """`dropped` counts later events that could not be kept. `kept` is the damaged stream's key."""

    later: int = 0
    dropped: int = 0
    kept: str | None = None
    links_ended: bool = False
    rebuilt: Rebuilt | None = None
    lacking: int = 0
    """Archived games that the backup doesn't hold to their end."""
    shorter: Sequence[str] = ()
    """Games that were left as they are, though the backup has more of them."""


async def repair_game(store: RedisClient, source: IO[bytes], id: str) -> Repaired:
    games, shares, done = game_streams(store), Shares(store).streams, Repaired()
    saved = _saved(source, games.kind, id)
    live = await _rows(games, id) or await _archived_rows(store, id)
    place = (await index.places_of(store, [id])).get(id)
    is_sound = await asyncio.to_thread(_first_fault, games, id, live) is None
    shares_damaged = not await _is_readable(shares, id)
    if is_sound and len(live) >= len(saved) and not shares_damaged:
        raise _nothing_to_do(f"Game {id}")
    if shares_damaged:
        done.links_ended = not await _repair_shares(shares, id, _saved(source, shares.kind, id))
    if not is_sound or len(live) < len(saved):
        rows = await asyncio.to_thread(_longest_sound, games, id, saved, live)
        done.later = len(rows) - len(saved)
        done.dropped = sum(_seq(row) > len(rows) for row in live)
        done.dropped = max(done.dropped, place.events - len(rows) if place else 0)
        if await store.call("EXISTS", keys.of("game", id)):
            done.kept = keys.of("damaged", f"{id}:{time.time_ns()}")
    else:
        rows = []
    # The names of players who were erased since the backup never reach Redis.
    erased = await erased_among(store, rows or live)
    if rows:
        anonymous = without_names(rows, erased)
        if done.kept or not await bring_back(store, id, anonymous):
            await _replace(games, id, anonymous, done.kept)
    players = ids_mentioned(row[2] for row in (*saved, *live) if len(row) > 2)
    if projected := await snapshots.stored(store, id):
        players.update(projected.game.people.values())
    await snapshots.drop(store, id)
    if erased:
        await erase_from_game(store, id, erased)
    if done.dropped or (projected and projected.game.result):
        # A game that is no longer over can be listed as active only once its result is removed.
        await rebuild_one(store, id, players)
    done.rebuilt = await rebuild_one(store, id, players)
    return done


async def repair_player(store: RedisClient, source: IO[bytes], id: str) -> Repaired:
    """The damaged stream is not kept, since an erasure could not find the names in it."""
    streams = ProfileStore(store).streams
    saved, live = _saved(source, streams.kind, id), await _rows(streams, id)
    revoked = await revocations.recorded(store, id)
    is_complete = len(live) >= len(saved)
    if live and is_complete and await _is_readable(streams, id):
        if await erased_with(ProfileStore(store), id):
            raise Conflict("not_empty", f"Player {id} has been erased, which no restore undoes.")
        raise _nothing_to_do(f"Player {id}")
    if not saved or not all(_entry(streams, row) for row in saved):
        raise BadBackup("The backup has no sound copy of that player. Try an older or newer one")
    now = b"%d" % (time.time_ns() // 1_000_000)
    later = {seq: [b"", FORMAT.encode(), it, b"at", now, b"id", b""] for seq, it in revoked.items()}
    later |= {_seq(row): row for row in live if _entry(streams, row)}
    rows = saved + [later[seq] for seq in sorted(later) if seq > len(saved)]
    rows = [[b"%d-0" % seq, *row[1:]] for seq, row in enumerate(rows, 1)]
    rows = _blank_if_erased(rows, [*later.values()])
    # The events may have moved up, and a later restore looks for each under its new `seq`.
    await revocations.record_stored(store, id, rows)
    await _replace(streams, id, rows)
    await revocations.drop_moved(store, id, rows)
    dropped = sum(_seq(row) > len(saved) and not _entry(streams, row) for row in live)
    return Repaired(later=len(rows) - len(saved), dropped=dropped)


async def repair_keys(store: RedisClient, source: IO[bytes]) -> Repaired:
    streams = Vapid(store).streams
    saved = {it.id: it.entries for it in streams_in(source) if it.kind == streams.kind}
    changed = {id: rows for id, rows in saved.items() if await _rows(streams, id) != rows}
    damaged = [id for id in changed if not await _is_readable(streams, id)]
    if not damaged:
        raise _nothing_to_do("Each key of this server")
    for id in damaged:
        await _replace(streams, id, saved[id])
    return Repaired()


def _longest_sound(games: Streams, id: str, saved: list[Row], live: list[Row]) -> list[Row]:
    if not saved:
        raise BadBackup("The backup doesn't hold that game")
    rows = saved + [row for row in live if _seq(row) > len(saved)]
    while len(rows) >= len(saved) and (seq := _first_fault(games, id, rows)):
        rows = rows[: min(seq, len(rows)) - 1]
    if len(rows) < len(saved):
        raise BadBackup("The backup's copy of that game is damaged too. Try an older one")
    return rows


def _first_fault(games: Streams, id: str, rows: list[Row]) -> int | None:
    """The `seq` at which the audit would fault these rows."""
    try:
        replay_game(id, games.parse(id, [(row[0], row[1:]) for row in rows]), ComputerCheck())
    except (Damaged, Unsound) as fault:
        return fault.seq or len(rows) or 1
    return None if rows else 1


async def _repair_shares(shares: Streams, id: str, saved: list[Row]) -> bool:
    """False if it ended every link instead, since an event that is lost may have ended one."""
    live = await _rows(shares, id)
    rows = saved + [row for row in live if _seq(row) > len(saved)]
    try:
        shares.parse(id, [(row[0], row[1:]) for row in rows])
    except Damaged:
        rows = []
    await _replace(shares, id, rows if live else [])
    return bool(rows and live)


def _blank_if_erased(rows: list[Row], known: list[Row]) -> list[Row]:
    events = (PLAYER_CODEC.decode(row[2]) for row in known)
    markers = [event for event in events if isinstance(event, PlayerErased)]
    if not markers:
        return rows
    marker = PLAYER_CODEC.encode(max(markers, key=lambda it: len(it.ids))).encode()
    return [[*row[:2], marker, *row[3:]] for row in rows]


async def erased_among(store: RedisClient, rows: list[Row]) -> set[str]:
    profiles, erased = ProfileStore(store), set()
    for id in ids_mentioned(row[2] for row in rows):
        try:
            erased |= await erased_with(profiles, id) or await revocations.erased_with(store, id)
        except Damaged as damage:
            detail = f"Player {damage.id} is damaged too. Restore them first, with --player."
            raise DesteError(damage.code, detail) from damage
    return erased


def without_names(rows: list[Row], players: set[str]) -> list[Row]:
    return [[*row[:2], anonymous_event(row[2], players), *row[3:]] for row in rows]


async def _replace(streams: Streams, id: str, rows: list[Row], kept: str | None = None) -> None:
    key = keys.of(streams.kind, id)
    words: list[Argument] = [word for row in rows for word in (b"%d" % len(row), *row)]
    names = [key, keys.archive_writers(id), *filter(None, [kept])]
    await streams.store.run(_REPLACE, names, *words)
    # Tells every process to drop what it has cached.
    await rewrite(streams.store, key, {})


async def _rows(streams: Streams, id: str) -> list[Row]:
    try:
        found = await streams.store.call("XRANGE", keys.of(streams.kind, id), "-", "+")
    except StoreUnavailable as error:
        if not error.why.startswith("WRONGTYPE"):
            raise
        return []
    return [[place, *fields] for place, fields in found]


async def _archived_rows(store: RedisClient, id: str) -> list[Row]:
    """An archive that is only away may hold more than the backup, so that is an error."""
    try:
        return reading.as_stored((await reading.look_up(store, id)).rows or [])
    except ArchiveError as error:
        if error.trouble == "away":
            raise
        return []


async def _is_readable(streams: Streams, id: str) -> bool:
    try:
        await streams.read(id)
    except Damaged:
        return False
    return True


def _saved(source: IO[bytes], kind: str, id: str) -> list[Row]:
    """A stream may stand twice in a backup, the second time longer."""
    copies = (it.entries for it in streams_in(source) if (it.kind, it.id) == (kind, id))
    return max(copies, key=len, default=[])


def _entry(streams: Streams, row: Row) -> Entry | None:
    with suppress(Damaged):
        return streams.parse("", [(row[0], row[1:])], _seq(row) - 1)[0]
    return None


def _seq(row: Row) -> int:
    return int(row[0].partition(b"-")[0])


def _nothing_to_do(subject: str) -> Conflict:
    return Conflict("not_empty", f"{subject} is there and sound, so it is left as it is.")
