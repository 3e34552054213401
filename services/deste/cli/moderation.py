"""`deste rename`, `deste ban` and `deste unban`."""

from pathlib import Path

import click
import uvloop

from deste.cli import options
from deste.cli.connect import open_store
from deste.errors import Damaged, NotFound
from deste.players import bans
from deste.players.directory import Player, Players
from deste.players.names import MAX_LENGTH
from deste.records.words import printable


@click.command()
@click.argument("player_id")
@click.argument("name")
@options.data
@options.redis
def rename(player_id: str, name: str, data: Path, redis: str | None) -> None:
    """Rename a player. NAME may be a reserved one, and "" gives a random one.

    Their games keep the name under which they sat down.
    """
    if len(name) > MAX_LENGTH:
        raise click.UsageError(f"A name has {MAX_LENGTH} characters at most.")
    if any("\ud800" <= it <= "\udfff" for it in name):
        raise click.UsageError("The name is not in your terminal's encoding.")

    async def run() -> tuple[Player, Player]:
        async with open_store(data, redis) as store:
            players = Players(store)
            before = await find_player(players, player_id)
            await players.rename(before, name, by_host=True)
            return before, await find_player(players, player_id)

    before, after = uvloop.run(run())
    click.echo(f"Renamed {_described(before)} to {printable(after.name)}.")


@click.command()
@click.argument("player_id")
@options.data
@options.redis
def ban(player_id: str, data: Path, redis: str | None) -> None:
    """Shut a player out at once, on all their devices. Nothing of theirs is deleted."""
    player = uvloop.run(_set_banned(player_id, data, redis, banned=True))
    click.echo(f"Banned {_described(player)}. `deste unban {player.id}` lifts it.")


@click.command()
@click.argument("player_id")
@options.data
@options.redis
def unban(player_id: str, data: Path, redis: str | None) -> None:
    """Lift a ban. The player's devices and games are as they were."""
    player = uvloop.run(_set_banned(player_id, data, redis, banned=False))
    click.echo(f"The {_described(player)} may play.")


async def find_player(players: Players, typed: str) -> Player:
    try:
        player = await players.by_id(typed.strip().lower())
    except Damaged as damage:
        detail = f"Player {damage.id} is damaged. Run `deste restore FILE --player {damage.id}`."
        raise click.ClickException(detail) from damage
    if player is None:
        detail = f"There is no player with the id {typed!r}. `deste players NAME` finds an id."
        raise NotFound("not_found", detail)
    return player


async def _set_banned(id: str, data: Path, redis: str | None, *, banned: bool) -> Player:
    async with open_store(data, redis) as store:
        players = Players(store)
        player = await find_player(players, id)
        await bans.set_banned(players, player.id, banned)
        return player


def _described(player: Player) -> str:
    return f"player {player.id} ({printable(player.name)})"
