"""`deste arena`: bots against each other."""

import os

import click
import msgspec
from rich.console import Console
from rich.progress import track

from deste.arena.contest import contest
from deste.arena.entrants import names
from deste.arena.game import Setup
from deste.arena.own_bots import own_bot
from deste.arena.summary import Summary, summarize
from deste.domain.decide import create
from deste.domain.events import Human
from deste.domain.public import Options
from deste.domain.rules import GAMES
from deste.errors import Malformed


@click.command()
@click.argument("game", type=click.Choice(list(GAMES)), metavar="GAME")
@click.argument("bot")
@click.argument("rivals", nargs=-1, required=True)
@click.option("--games", type=click.IntRange(4, 10**6), default=400, help="Against each rival.")
@click.option("--seats", type=int, show_default="the fewest", help="Pişti is for 2 or 4.")
@click.option("--option", multiple=True, metavar="NAME=VALUE", help="Such as target=101.")
@click.option("--seed", default="arena", help="Any text. The same seed gives the same games.")
@click.option(
    "--cores",
    type=click.IntRange(1, 256),
    default=lambda: min(256, os.cpu_count() or 1),
    show_default="all",
    help="Processes that play.",
)
def arena(
    game: str,
    bot: str,
    rivals: tuple[str, ...],
    games: int,
    seats: int | None,
    option: tuple[str, ...],
    seed: str,
    cores: int,
) -> None:
    """Play BOT against each of RIVALS, every deal from both sides.

    GAME is pisti or piles. The bots are the levels easy, medium, hard and expert; plain, the search
    that needs no compiling; peeker, the expert with every hand open; and the baselines random,
    greedy, counter (Pişti) and skipper (Piles). A bot of your own is module:function, which takes
    (view, events, seed) and gives one of view.legal.
    """
    for name in (bot, *rivals):
        if ":" in name:
            own_bot(name)  # A mistake shows before any game is played.
        elif name not in names(game):
            known = f"{', '.join(names(game))}, or your own as module:function"
            raise click.UsageError(f"{game} has no bot {name!r}. Try: {known}.")
    if games % 2:
        raise click.UsageError("--games must be even, since each deal is played from both sides.")
    seats = GAMES[game].seat_counts[0] if seats is None else seats
    if seats not in GAMES[game].seat_counts:
        counts = " or ".join(map(str, GAMES[game].seat_counts))
        raise click.UsageError(f"--seats must be {counts} for {game}.")
    setup, console = Setup(game, seats, _options(game, seats, option), seed), Console(stderr=True)
    for rival in rivals:
        deals = track(
            contest(setup, bot, rival, games // 2, cores),
            f"{bot} against {rival}",
            games // 2,
            console=console,
            transient=True,
            disable=not console.is_terminal,
        )
        click.echo(f"{game}: {bot} against {rival}, {_in_words(summarize(list(deals)))}")


def _options(game: str, seats: int, given: tuple[str, ...]) -> Options:
    options = {}
    for pair in given:
        name, _, text = pair.partition("=")
        try:
            options[name] = msgspec.json.decode(os.fsencode(text))
        except (msgspec.DecodeError, UnicodeError):
            options[name] = text
    try:
        return create("arena", game, [Human("Bot")] * seats, options, "00").options
    except Malformed as error:
        raise click.UsageError(str(error).replace("`options` don't", "--option doesn't")) from error


def _in_words(result: Summary) -> str:
    score, margin = result.score, result.margin
    return (
        f"{result.games:,} games\n"
        f"  score  {score.mean:.3f} (95%: {score.low:.3f} to {score.high:.3f})\n"
        f"  margin {margin.mean:+.2f} points (95%: {margin.low:+.2f} to {margin.high:+.2f})\n"
        f"  time   {result.median_time:.2f} ms a move at the median, "
        f"{result.longest_time:.1f} at most"
    )
