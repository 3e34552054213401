"""`deste verify`"""

import sys
from collections import Counter
from collections.abc import Iterator
from typing import Literal

import click
import msgspec

from deste.records.errors import Unreadable
from deste.records.json_stream import documents
from deste.records.signing import is_key
from deste.records.verify import Finding, Report, Verdict, verify_document
from deste.records.words import printable

Conclusion = Verdict | Literal["played_here"]

# Gravest first: a run exits with the code of the gravest in it. The app uses the same words.
_CONCLUSIONS: dict[Conclusion, tuple[int, str, str | None]] = {
    "unsound": (1, "unsound", "red"),
    "unreadable": (2, "unreadable", "red"),
    "incomplete": (3, "not fully checked", "yellow"),
    "sound": (0, "lawful, but of unknown origin", None),
    "played_here": (0, "played on this server", "green"),
}


def _key(context: click.Context, _: click.Parameter, given: str | None) -> str | None:
    key = given and given.strip().rstrip("=")
    if key is not None and not is_key(key):
        raise click.BadParameter("A key is the 43 characters of `key` in /api/v1/server.", context)
    return key


@click.command()
@click.argument("files", nargs=-1, metavar="[FILE]...")
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print one line of JSON for each record.",
)
@click.option(
    "--key",
    metavar="KEY",
    callback=_key,
    help="Require the signature of this server's key, from its /api/v1/server.",
)
def verify(files: tuple[str, ...], as_json: bool, key: str | None) -> None:
    """Check exported records, with no server.

    Deals again from the secret and the cuts, replays the rules, and makes each of the computer's
    moves again from that seat's view alone. A FILE holds one record or many. With - or with no
    FILE, reads standard input.

    \b
    Exit 0: played on this server (needs --key), or lawful, but of unknown origin.
         1: unsound.
         2: unreadable, or from a later release.
         3: not fully checked: some computer moves are by an unknown engine.
    """
    if not files and sys.stdin.isatty():
        raise click.UsageError("Name a record's file, or pipe one in.")
    counts: Counter[Conclusion] = Counter()
    for file in files or ("-",):
        name = "standard input" if file == "-" else click.format_filename(file)
        for report in _reports(file, key):
            counts[_conclusion(report)] += 1
            if as_json:
                click.echo(msgspec.json.encode({"file": name} | msgspec.to_builtins(report)))
            else:
                _print(name, report)
    found = [it for it in _CONCLUSIONS if counts[it]]
    if counts.total() > 1 and not as_json:
        totals = "; ".join(f"{counts[it]} {_CONCLUSIONS[it][1]}" for it in found)
        click.echo(f"\nIn all: {totals}.")
    sys.exit(_CONCLUSIONS[found[0]][0])


def _reports(file: str, key: str | None) -> Iterator[Report]:
    try:
        with click.open_file(file, "rb") as stream:
            yield from (verify_document(it, key) for it in documents(stream))
    except Unreadable as error:
        yield Report(None, "unreadable", fault=Finding(error.code, error.detail))
    except OSError as error:
        detail = f"The file can't be opened: {error.strerror}."
        yield Report(None, "unreadable", fault=Finding("not_opened", detail))


def _conclusion(report: Report) -> Conclusion:
    return "played_here" if report.played_here else report.verdict


def _print(name: str, report: Report) -> None:
    _, verdict, colour = _CONCLUSIONS[_conclusion(report)]
    subject = name if report.id is None else f"{name}, game {report.id[:40]}"
    click.echo(f"{printable(subject)}: {click.style(verdict, fg=colour, bold=True)}")
    lines = [f"checked: {finding.detail}" for finding in report.checked]
    lines += [f"NOT checked: {finding.detail}" for finding in report.not_checked]
    for line in [report.fault.detail] if report.fault else lines:
        click.echo(f"  {printable(line)}")
