"""`deste players` and `deste games`."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import click
import msgspec
import uvloop

from deste.cli import options
from deste.cli.connect import open_store
from deste.cli.moderation import find_player
from deste.multiplayer import online
from deste.ops.status import listings
from deste.ops.status.listings import GameRow, PlayerRow
from deste.players.directory import Players
from deste.records.words import printable

as_json = click.option("--json", is_flag=True, help="Print JSON.")
_limit = click.option(
    "--limit", type=click.IntRange(1), metavar="N", default=50, help="The most to list."
)


@click.command()
@click.argument("name", default="")
@options.data
@options.redis
@click.option("--banned", is_flag=True, help="Only those who are banned.")
@_limit
@as_json
def players(name: str, data: Path, redis: str | None, banned: bool, limit: int, json: bool) -> None:
    """List players: those online, and then the newest. NAME is part of a name, or an id."""

    async def read() -> tuple[list[PlayerRow], int]:
        async with open_store(data, redis) as store:
            now = await online.read(store)
            return await listings.players(store, now, name.strip(), limit, banned=banned)

    rows, total = uvloop.run(read())
    if json:
        click.echo(msgspec.json.encode({"players": rows, "total": total}))
        return
    _print_table(("Id", "Joined", "Games", "Devices", "Now", "Name"), map(_player_cells, rows))
    _print_rest(len(rows), total, "players")


@click.command()
@click.argument("player_id", required=False)
@options.data
@options.redis
@_limit
@as_json
def games(player_id: str | None, data: Path, redis: str | None, limit: int, json: bool) -> None:
    """List games, or one player's: the live tables, and then the latest."""

    async def read() -> tuple[list[GameRow], int]:
        async with open_store(data, redis) as store:
            ids = (await find_player(Players(store), player_id)).ids if player_id else ()
            return await listings.games(store, await online.read(store), ids, limit)

    rows, total = uvloop.run(read())
    if json:
        click.echo(msgspec.json.encode({"games": rows, "total": total}))
        return
    print_games(rows)
    _print_rest(len(rows), total, "games")


def print_games(rows: Iterable[GameRow]) -> None:
    _print_table(("Id", "Game", "Last event (UTC)", "Now", "Seats"), map(_game_cells, rows))


def shown(name: str) -> str:
    """In quotes, so that no name passes for two, or for our own words."""
    return '"' + printable(name.replace("\\", "\\\\").replace('"', '\\"')) + '"'


def _player_cells(it: PlayerRow) -> Sequence[str]:
    now = "banned" if it.banned else "online" * it.online
    return it.id, f"{it.joined_at:%Y-%m-%d}", f"{it.games:,}", f"{it.devices}", now, shown(it.name)


def _game_cells(it: GameRow) -> Sequence[str]:
    now: str = it.status + ", live" * it.live
    if it.result:
        score = "–".join(map(str, it.result.scores))
        now = score if it.result.reason == "played" else it.result.reason.replace("_", " ")
    seats = (seat.name if seat.player is None else shown(seat.name) for seat in it.seats)
    return it.id, it.game, f"{it.updated_at:%Y-%m-%d %H:%M}", now, ", ".join(seats)


def _print_table(head: Sequence[str], cells: Iterable[Sequence[str]]) -> None:
    """A line for each row at any width, for grep. Names come last, so they shift no column."""
    if rows := list(cells):
        widths = [max(map(len, column)) for column in zip(head, *rows, strict=True)]
        for row in (head, *rows):
            click.echo("  ".join(map(str.ljust, row, widths)).rstrip())


def _print_rest(listed: int, total: int, noun: str) -> None:
    if not total:
        click.echo(f"No {noun} found.")
    elif listed < total:
        click.echo(f"{listed:,} of {total:,} {noun}. Pass --limit for more.")
