"""`deste history`."""

from pathlib import Path

import click
import msgspec
import uvloop
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from deste.archive.errors import ArchivedGameAway
from deste.cli import options
from deste.cli.connect import open_store
from deste.domain.state import Game
from deste.errors import Damaged
from deste.eventlog.key_pairs import KeysMade
from deste.history import GameHistory, game_streams
from deste.records.moves import Row, as_csv, rows
from deste.records.record import export
from deste.records.signing import SigningKey, signed
from deste.records.words import printable


@click.command()
@click.argument("game_id")
@options.data
@options.redis
@click.option("--csv", "csv", is_flag=True, help="Print the moves as CSV.")
@click.option("--record", is_flag=True, help="Print a finished game's record, for `deste verify`.")
def history(game_id: str, data: Path, redis: str | None, csv: bool, record: bool) -> None:
    """Print a game's moves. No hidden card shows until the game is over."""
    if csv and record:
        raise click.UsageError("Choose one of --csv and --record.")

    async def load() -> tuple[GameHistory, KeysMade | None]:
        id = game_id.strip().lower()
        async with open_store(data, redis) as store:
            if entries := await game_streams(store).read(id):
                return GameHistory(id, entries), await SigningKey(store).keys() if record else None
        raise click.ClickException(
            f"There is no game {game_id!r}. A game's id is the 20 hex digits after /g/."
        )

    try:
        game_history, keys = uvloop.run(load())
    except ArchivedGameAway as away:
        raise click.ClickException(f"Can't read this archived game: {away.why}.") from away
    except Damaged as damage:
        raise click.ClickException(f"Event {damage.seq} is damaged: {damage.why}") from damage
    if record and game_history.game.result is None:
        raise click.ClickException("A game has no record until it is over.")
    if keys:
        exported = export(game_history.game, game_history.entries)
        click.echo(msgspec.json.encode(signed(exported, keys)))
    elif csv:
        click.echo(as_csv(game_history.entries), nl=False)
    else:
        _print(game_history)


def _print(game_history: GameHistory) -> None:
    game, moves = game_history.game, list(rows(game_history.entries))
    table = Table(
        "Event",
        "Time (UTC)",
        "Seat",
        "Player",
        "Move",
        "Takes",
        "Score",
        box=box.SIMPLE_HEAD,
        pad_edge=False,
        collapse_padding=True,
    )
    for row in moves:
        cells = (
            row.seq,
            row.at[11:19],
            row.seat,
            row.player,
            _move(row),
            _take(row),
            f"{row.score_0}–{row.score_1}",
        )
        table.add_row(*(Text(printable(str(cell))) for cell in cells))
    began = f", from {moves[0].at[:10]}" if moves else ""
    settings = ", ".join(
        f"{name} {msgspec.json.encode(value).decode()}" for name, value in game.options.items()
    )
    marks = ", played offline" * game.offline + ", carried" * game.carried
    click.echo(f"Game {game.id}: {game.game}{marks}{began}")
    click.echo(f"Options: {settings}")
    Console().print(table)
    click.echo(_ending(game))


def _move(row: Row) -> str:
    text = row.card if row.action == "play" else row.action.replace("_", " ")
    if row.action == "skip" and row.card:
        text = f"skip, losing {row.card}"
    return f"{text}" + ("" if row.pile is None else f" on {row.pile}")


def _take(row: Row) -> str:
    return f"pişti, {row.bonus}" if row.bonus else f"{row.taken} cards" if row.taken else ""


def _ending(game: Game) -> str:
    if game.result is None:
        return f"Still {game.status}."
    if game.result.reason == "called_off":
        return "Called off."
    winner = "A draw" if game.result.winner is None else f"Team {game.result.winner} wins"
    endings = {"resigned": " by resignation", "claimed": " by a claim", "idle": " on time"}
    how = endings.get(game.result.reason, "")
    return f"{winner}{how}, {'–'.join(map(str, game.result.scores))}."
