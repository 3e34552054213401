"""`deste audit`."""

import gc
import sys
from pathlib import Path

import click
import msgspec
import uvloop
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from deste.cli import options
from deste.cli.connect import open_store
from deste.history import game_streams
from deste.ops.audit.run import Audit, AuditTotals, Fault
from deste.records.words import counted, printable


@click.command()
@options.data
@options.redis
@click.option(
    "--computer", is_flag=True, help="Also make each of the computer's moves again. Slow."
)
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print each fault, and last the totals, as a line of JSON.",
)
def audit(data: Path, redis: str | None, computer: bool, as_json: bool) -> None:
    """Replay the whole log, and compare every projection with it.

    Reports any gap, illegal event or projection that differs, and then exits 1. It writes
    nothing, and people may play meanwhile.
    """

    def report(fault: Fault) -> None:
        line = printable(f"{fault.subject.capitalize()}: {fault.detail}")
        print(msgspec.json.encode(fault).decode() if as_json else line, flush=True)

    async def run() -> AuditTotals:
        console = Console(stderr=True)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        async with open_store(data, redis) as store:
            with Progress(
                *columns,
                console=console,
                transient=True,
                disable=not console.is_terminal,
                redirect_stdout=sys.stdout.isatty(),
            ) as bar:
                task = bar.add_task("Replaying games", total=None)
                if console.is_terminal:
                    bar.update(
                        task, total=sum([len(ids) async for ids in game_streams(store).ids()])
                    )
                inspection = Audit(store, report, computer=computer)
                return await inspection.run(lambda tally: bar.update(task, completed=tally.games))

    # A replay makes objects by the million and no cycles, so looking for those can wait.
    gc.set_threshold(100_000)
    tally = uvloop.run(run())
    click.echo(msgspec.json.encode(tally) if as_json else _summary(tally, computer))
    sys.exit(1 if tally.log_faults or tally.projection_faults else 0)


def _summary(tally: AuditTotals, computer: bool) -> str:
    lines = [
        f"Audited {counted(tally.games, 'game')} and {counted(tally.players, 'player')}: "
        f"{counted(tally.events, 'event')}."
    ]
    if computer:
        lines.append(
            f"Made {counted(tally.computer_moves, 'computer move')} again. "
            f"Not checked, for want of their engine: {tally.computer_moves_not_checked:,}."
        )
    if tally.in_flight:
        lines.append(f"Not compared, being ahead of the projector: {tally.in_flight:,}.")
    if tally.log_faults:
        lines.append(f"{counted(tally.log_faults, 'fault')} in the log. Restore from a backup.")
    if tally.projection_faults:
        lines.append(
            f"{counted(tally.projection_faults, 'fault')} in projections. Run `deste rebuild`."
        )
    if not tally.log_faults and not tally.projection_faults:
        lines.append("No faults.")
    return "\n".join(lines)
