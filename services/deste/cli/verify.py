"""`deste verify`"""

import sys
from collections import Counter
from collections.abc import Iterator

import click
import msgspec

from deste.records.errors import NeedsUpdate, Unreadable
from deste.records.file import parse
from deste.records.json_stream import documents
from deste.records.verify import Finding, Report, Verdict
from deste.records.verify import verify as verify_record
from deste.records.words import printable

# Gravest first: a run exits with the code of the gravest verdict in it.
_VERDICTS: dict[Verdict, tuple[int, str, str]] = {
    "unsound": (1, "NOT SOUND", "red"),
    "unreadable": (2, "unreadable", "red"),
    "incomplete": (3, "not fully checked", "yellow"),
    "sound": (0, "sound", "green"),
}


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print one line of JSON for each record.",
)
def verify(files: tuple[str, ...], as_json: bool) -> None:
    """Check exported records, with no server.

    Deals again from the secret and the cuts, replays the rules, and makes each of the computer's
    moves again from that seat's view alone. A FILE holds one record or many. With - or with no
    FILE, reads standard input.

    \b
    Exit 0: sound.
         1: not sound.
         2: unreadable.
         3: nothing wrong found, but some computer moves were not checked.
    """
    if not files and sys.stdin.isatty():
        raise click.UsageError("Name a record's file, or pipe one in.")
    counts: Counter[Verdict] = Counter()
    for file in files or ("-",):
        name = "standard input" if file == "-" else click.format_filename(file)
        for report in _reports(file):
            counts[report.verdict] += 1
            if as_json:
                click.echo(msgspec.json.encode({"file": name} | msgspec.to_builtins(report)))
            else:
                _print(name, report)
    found = [verdict for verdict in _VERDICTS if counts[verdict]]
    if counts.total() > 1 and not as_json:
        click.echo("\nIn all: " + ", ".join(f"{counts[v]} {_VERDICTS[v][1]}" for v in found) + ".")
    sys.exit(_VERDICTS[found[0]][0])


def _reports(file: str) -> Iterator[Report]:
    try:
        with click.open_file(file, "rb") as stream:
            yield from map(_report, documents(stream))
    except Unreadable as error:
        yield Report(None, "unreadable", fault=Finding(error.code, error.detail))
    except OSError as error:
        detail = f"The file can't be opened: {error.strerror}."
        yield Report(None, "unreadable", fault=Finding("not_opened", detail))


def _report(document: object) -> Report:
    try:
        return verify_record(parse(document))
    except NeedsUpdate as error:
        return Report(None, "unreadable", fault=Finding(error.code, error.detail))


def _print(name: str, report: Report) -> None:
    _, verdict, colour = _VERDICTS[report.verdict]
    subject = name if report.id is None else f"{name}, game {report.id[:40]}"
    click.echo(f"{printable(subject)}: {click.style(verdict, fg=colour, bold=True)}")
    lines = [f"checked: {finding.detail}" for finding in report.checked]
    lines += [f"NOT checked: {finding.detail}" for finding in report.not_checked]
    for line in [report.fault.detail] if report.fault else lines:
        click.echo(f"  {printable(line)}")
