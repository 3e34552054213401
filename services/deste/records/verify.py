"""Checks a record with no server: its signature, commitment, deal, rules and computer."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, Literal

from msgspec import Struct, ValidationError, to_builtins

from deste.domain.redact import redact
from deste.domain.rules import GAMES
from deste.domain.state import Game
from deste.records.absence import unproved
from deste.records.computer import ComputerCheck
from deste.records.errors import NeedsUpdate, Unsound
from deste.records.file import parse
from deste.records.record import FORMAT, Record, entries_of
from deste.records.replay import replay
from deste.records.signing import signer_of
from deste.records.words import counted, difference

Verdict = Literal["sound", "unsound", "unreadable", "incomplete"]


class Finding(Struct, frozen=True):
    code: str
    detail: str
    seq: int | None = None


class Report(Struct, frozen=True):
    """`incomplete` means that nothing is wrong, but that some computer moves were not checked.

    `played_here` is true only of a sound game that was played on the server whose key was given.
    """

    id: str | None
    verdict: Verdict
    checked: tuple[Finding, ...] = ()
    not_checked: tuple[Finding, ...] = ()
    fault: Finding | None = None
    signed_by: str | None = None
    played_here: bool = False


def verify(record: Record, key: str | None = None) -> Report:
    """With a `key`, the record must be signed by it."""
    try:
        return _report(record, signer_of(to_builtins(record), key), key)
    except Unsound as fault:
        return _unsound(record.id, fault)


def verify_document(document: object, key: str | None = None) -> Report:
    """For a record as it was saved, whose signature covers even fields that this release lacks.

    Raises Unreadable, except for a later release's record.
    """
    fields: Mapping[str, Any] = document if isinstance(document, dict) else {}
    id = fields["id"] if isinstance(fields.get("id"), str) else None
    try:
        signer = signer_of(fields, key) if fields.get("format") == FORMAT else None
        return _report(parse(document), signer, key)
    except Unsound as fault:
        return _unsound(id, fault)
    except NeedsUpdate as error:
        return Report(id, "unreadable", fault=Finding(error.code, error.detail))


def _unsound(id: str | None, fault: Unsound) -> Report:
    return Report(id, "unsound", fault=Finding(fault.code, fault.detail, fault.seq))


def _report(record: Record, signer: str | None, key: str | None) -> Report:
    computer = ComputerCheck()
    game = prove(record, computer)
    unchecked = tuple(
        Finding("engine", f"{counted(moves, 'move')} by {level} of unknown engine {engine[:40]!r}")
        for (engine, level), moves in computer.unchecked.items()
    )
    checked = tuple(_checked(record, game, computer.checked))
    if signer:
        detail = f"unchanged since it was signed{' as received' * game.offline} by {signer}"
        checked = (*checked, Finding("signature", detail))
    verdict: Verdict = "incomplete" if unchecked else "sound"
    played_here = bool(key) and not game.offline and not unchecked
    unchecked += tuple(Finding("absence", it) for it in unproved(list(entries_of(record)), game))
    unchecked += tuple(_about_rating(game))
    unchecked += tuple(_about_preset(game))
    return Report(record.id, verdict, checked, unchecked, None, signer, played_here)


def prove(record: Record, computer: ComputerCheck) -> Game:
    """The finished game that a record describes. Raises Unsound at its first fault."""
    game = None
    for entry, before, game in replay(computer.watching(entries_of(record)), record.secret):
        if before is None:
            _check_summary(record, game, "id", "game", "options", "commitment")
        elif before.table is None and game.table is not None:
            _check_summary(record, game, "cuts")
        elif before.table is not None:
            computer.check(entry, before)
    if game is None or game.result is None:
        detail = "it is missing. The record stops before the game is over."
        raise Unsound("missing", detail, len(record.events) + 1)
    _check_summary(record, game, "seats", "cuts", "result")
    return game


def _check_summary(record: Record, game: Game, *fields: str) -> None:
    """The top of a record repeats what its events say, and must say the same."""
    derived = {"seats": redact(game, None).seats, "cuts": tuple(filter(None, game.cuts))}
    for field in fields:
        stated, played = getattr(record, field), derived.get(field, getattr(game, field))
        if field == "options":
            with suppress(ValidationError):
                stated = GAMES[game.game].stored_options(stated)
        if stated != played:
            path, left, right = difference({field: stated}, {field: played})
            raise Unsound(field, f"The record's `{path}` is {left}, but its events give {right}.")


def _about_preset(game: Game) -> Iterator[Finding]:
    """What a record alone can't show of a preset deal. It doesn't change the verdict."""
    if preset := game.preset:
        yield Finding("uncut", "that nobody chose the cards, since the player made no cut")
        origin = f"game {preset.source[:40]}" if preset.source else f"the deal of {preset.date}"
        yield Finding("origin", f"that the commitment is the one that others saw for {origin}")


def _checked(record: Record, game: Game, computer_moves: int) -> Iterator[Finding]:
    yield Finding("commitment", f"the secret matches the commitment {game.commitment}")
    if game.preset:
        source = "the secret" + (f" and the cut {game.preset.cut}" if game.preset.cut else "")
        yield Finding("deal", f"every card dealt follows from {source}")
    elif game.table:
        cuts = ", ".join(record.cuts)
        yield Finding("deal", f"every card dealt follows from the secret and the cuts ({cuts})")
    events = counted(game.version, "event")
    yield Finding("rules", f"{counted(game.moves, 'move')} in {events} keep the rules, with no gap")
    scores = "–".join(map(str, record.result.scores))
    yield Finding("result", f"the result, {scores} ({record.result.reason}), follows from them")
    if computer_moves:
        moves = counted(computer_moves, "computer move")
        yield Finding("computer", f"{moves} came out the same from that seat's view alone")


def _about_rating(game: Game) -> Iterator[Finding]:
    if game.ratings:
        yield Finding("ratings", "the ratings at the deal, which are the server's word")
    if game.result and game.result.reason == "idle":
        detail = "that the loser really made no move for a day, which is the server's word"
        yield Finding("absence", detail)
