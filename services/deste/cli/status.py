"""`deste status`."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

import click
import msgspec
import uvloop
from rich.filesize import decimal

from deste.cli import options
from deste.cli.connect import open_store
from deste.cli.listings import as_json, print_games, shown
from deste.eventlog import identity
from deste.multiplayer import online
from deste.ops.backup import rotation
from deste.ops.status import archive, census, last_backup, listings, memory
from deste.ops.status.archive import ArchiveStatus
from deste.records.words import counted

_NAMED = 10
_BAR = 40


class Status(msgspec.Struct):
    """`online` and `live` list the first few of `players_online` and `live_tables`."""

    players: int
    banned: int
    players_online: int
    online: list[listings.PlayerRow]
    games: int
    unfinished: int
    live_tables: int
    live: list[listings.GameRow]
    games_a_day: dict[date, int]
    damaged: int
    memory: memory.Memory | None
    last_backup_age_seconds: int | None
    kept_backups: list[str]
    archive: ArchiveStatus | None


@click.command()
@options.data
@options.redis
@as_json
def status(data: Path, redis: str | None, json: bool) -> None:
    """Show who is online, the games, the memory, the archive and the last backup."""

    async def read() -> Status:
        async with open_store(data, redis) as store:
            counts, now = await census.take(store), await online.read(store)
            id = (await identity.examine(store)).id
            kept = rotation.kept_files(rotation.folder_in(data), id) if id else []
            return Status(
                players=counts.players,
                banned=counts.banned,
                players_online=len(now.players),
                online=await listings.players_among(store, sorted(now.players)[:_NAMED]),
                games=counts.games,
                unfinished=counts.unfinished,
                live_tables=len(now.tables),
                live=await listings.games_among(store, sorted(now.tables)[:_NAMED], now),
                games_a_day=counts.games_a_day,
                damaged=counts.damaged,
                memory=await memory.read(store),
                last_backup_age_seconds=await last_backup.age_seconds(store),
                kept_backups=[str(file) for file in kept],
                archive=await archive.read(store),
            )

    found = uvloop.run(read())
    if json:
        click.echo(msgspec.json.encode(found))
        return
    for label, text in _summary(found):
        click.echo(f"{label:13}{text}")
    click.echo("\nGames finished each day (UTC)")
    most = max(1, *found.games_a_day.values())
    for day, games in found.games_a_day.items():
        bar = "█" * -(-games * _BAR // most)
        click.echo(f"{day:%a %d %b} {games:>{len(f'{most:,}') + 2},} {bar}".rstrip())
    if found.live:
        click.echo("\nLive tables")
        print_games(found.live)


def _summary(it: Status) -> Iterator[tuple[str, str]]:
    names = [shown(row.name) for row in it.online] + ["…"] * (it.players_online > _NAMED)
    yield "Online", f"{it.players_online:,}: {', '.join(names)}" if names else "nobody"
    yield "Live tables", f"{it.live_tables:,}"
    yield "Players", f"{it.players:,}" + f", {it.banned:,} banned" * bool(it.banned)
    yield "Games", f"{it.games:,}, {it.unfinished:,} unfinished"
    yield "Memory", _memory(it.memory) if it.memory else "unknown: this Redis user needs +info"
    yield "Archive", _archive(it.archive) if it.archive else "none. Pass --archive to the projector"
    age = it.last_backup_age_seconds
    yield "Last backup", "none. Run `deste backup FILE`" if age is None else _ago(age)
    for file in it.kept_backups:
        yield "Kept backup", f"{file} holds what the store has lost. Restore from it, or delete it"
    if it.damaged:
        yield "Damaged", f"{it.damaged:,} of the games and players. Run `deste audit`"


def _memory(it: memory.Memory) -> str:
    text = decimal(it.used_bytes) + (f" of {decimal(it.limit_bytes)}" if it.limit_bytes else "")
    if it.bytes_a_day is None or it.trend_days is None:
        return f"{text}. Its trend shows after a day"
    way, rate = "down" if it.bytes_a_day < 0 else "up", decimal(abs(it.bytes_a_day))
    text += f", {way} {rate} a day over {counted(it.trend_days, 'day')}"
    if it.limit_bytes and it.bytes_a_day > 0:
        left = max(it.limit_bytes - it.used_bytes, 0) // it.bytes_a_day
        text += f". At that rate it is full in {counted(left, 'day')}"
    return text


def _archive(it: ArchiveStatus) -> str:
    if it.trouble:
        return f"{counted(it.games, 'game')}, out of reach. {it.trouble}"
    size = f", {decimal(it.bytes)} in {counted(it.segments, 'segment')}" * bool(it.segments)
    erasing = f". Still erasing {counted(it.erasures, 'player')}" * bool(it.erasures)
    place = f"{it.url}/{it.id}" if it.id else it.url
    return f"{counted(it.games, 'game')}{size} at {place}{erasing}"


def _ago(seconds: int) -> str:
    for unit, size in (("day", 86_400), ("hour", 3600), ("minute", 60)):
        if seconds >= 2 * size:
            return f"{counted(seconds // size, unit)} ago"
    return "just now"
