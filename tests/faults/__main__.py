"""python -m tests.faults [--faults 1000] [--seed 1], and see --help"""

import os
import shutil
import sys
import tempfile
import time
from pathlib import Path

import click
import uvloop

from tests.faults.archivers import KILLED
from tests.faults.checks import CHECKS, complaints
from tests.faults.crowd import TRANSPORTS
from tests.faults.sabotage import skip_the_version_check
from tests.faults.trial import trial


@click.command()
@click.option("--faults", type=click.IntRange(1, 100_000), default=1000)
@click.option("--seed", default=1)
@click.option("--transport", type=click.Choice(TRANSPORTS), help="Only this. By default, both.")
@click.option("--cluster", is_flag=True, help="On a Redis Cluster, with slot moves as well.")
@click.option("--replicas", is_flag=True, help="On a cluster with --wait-replicas 1 and failovers.")
@click.option("--break-version-check", is_flag=True, help="Show that the checks can fail.")
def main(faults, seed, transport, cluster, replicas, break_version_check):
    """Plays games under faults, and then checks every promise. Exit 1 if one broke."""
    folder, began = Path(tempfile.mkdtemp(prefix="deste-faults-")), time.monotonic()
    # A bot worker that is killed leaves its pool's semaphores to be removed, with a warning.
    os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
    sabotage = skip_the_version_check if break_version_check else None

    def tell(text):
        click.echo(f"{time.monotonic() - began:6.1f} s  {text}", err=True)

    run = trial(
        folder,
        seed,
        faults,
        cluster=cluster,
        replicas=replicas,
        transports=[transport] if transport else TRANSPORTS,
        sabotage=sabotage,
        tell=tell,
    )
    done, evidence = uvloop.run(run)
    ledger, found = evidence.ledger, complaints(evidence)
    for title, counts in (
        ("faults", done),
        ("pieces of mischief by players", ledger.mischief),
        ("requests that failed and were sent again", ledger.retries),
    ):
        click.echo(f"\n{counts.total():,} {title}")
        for kind, count in sorted(counts.items(), key=str):
            click.echo(f"{count:8,}  {kind}")
    events = sum(map(len, evidence.logs.values()))
    click.echo(
        f"\n{len(ledger.games):,} games, {ledger.moves:,} acknowledged commands and "
        f"{events:,} events, in {time.monotonic() - began:.0f} s. "
        f"{ledger.on_sockets:,} answers came on sockets. {evidence.archived:,} games were "
        f"archived, with {evidence.output.count(KILLED):,} kills on the way.\n"
    )
    for name in (check.__name__ for check in CHECKS):
        click.echo(f"{'BROKEN' if name in found else 'held':7} {name.replace('_', ' ')}")
        for complaint in found.get(name, [])[:5]:
            click.echo(f"        {complaint[:3000]}")
    if found:
        sys.exit(f"\nThe services' logs are in {folder}")
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
