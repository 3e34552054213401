"""`deste audit`."""

import gc
import sys
from pathlib import Path

import click
import msgspec
import uvloop
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from deste.archive.errors import WAYS_OUT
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
                        task,
                        total=sum([len(ids) async for ids in game_streams(store).listed_ids()]),
                    )
                auditor = Audit(store, report, computer=computer)
                return await auditor.run(lambda totals: bar.update(task, completed=totals.games))

    # A replay makes objects by the million and no cycles, so looking for those can wait.
    gc.set_threshold(100_000)
    totals = uvloop.run(run())
    click.echo(msgspec.json.encode(totals) if as_json else _summary(totals, computer))
    sys.exit(1 if totals.log_faults or totals.projection_faults else 0)


def _summary(totals: AuditTotals, computer: bool) -> str:
    lines = [
        f"Audited {counted(totals.games, 'game')} and {counted(totals.players, 'player')}: "
        f"{counted(totals.events, 'event')}."
    ]
    if computer:
        lines.append(
            f"Made {counted(totals.computer_moves, 'computer move')} again. "
            f"Not checked, for want of their engine: {totals.computer_moves_not_checked:,}."
        )
    if totals.in_flight:
        lines.append(f"Not compared, being ahead of the projector: {totals.in_flight:,}.")
    if totals.still_erasing:
        lines.append(
            f"The archive may still name {counted(totals.still_erasing, 'erased player')}. "
            "The server or `deste rebuild` finishes that."
        )
    if totals.archived_unreadable:
        lines.append(
            f"{counted(totals.archived_unreadable, 'archived game')} can't be read. {WAYS_OUT}."
        )
    if others := totals.log_faults - totals.archive_faults:
        lines.append(f"{counted(others, 'fault')} in the log. Restore from a backup.")
    if totals.projection_faults:
        lines.append(
            f"{counted(totals.projection_faults, 'fault')} in projections. Run `deste rebuild`."
        )
    if not totals.log_faults and not totals.projection_faults:
        lines.append("No faults.")
    return "\n".join(lines)
