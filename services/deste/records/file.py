"""Reads records from a file, and refuses what this release doesn't know."""

from collections.abc import Iterator
from typing import IO, Any

import msgspec

from deste.domain.rules import GAMES
from deste.records.errors import NeedsUpdate, Unreadable
from deste.records.json_stream import documents
from deste.records.known import require_understood
from deste.records.record import FORMAT, FORMAT_VERSION, Record


def read(stream: IO[bytes]) -> Iterator[Record]:
    """The records of a file: one, a list, or one after another. Holds one at a time in memory."""
    yield from map(parse, documents(stream))


def parse(document: object) -> Record:
    fields = require_format(document)
    require_understood(fields)
    try:
        record = msgspec.convert(fields, Record)
    except msgspec.ValidationError as error:
        raise Unreadable("misshapen", f"The record is misshapen. {str(error)[:200]}.") from error
    return require_known(record)


def require_format(document: object) -> dict[str, Any]:
    if isinstance(document, dict) and "format" not in document and "detail" in document:
        detail = str(document["detail"])[:200]
        raise Unreadable("not_a_record", f"In place of a record the server sent an error: {detail}")
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Unreadable("not_a_record", f'This is JSON, but has no `"format": "{FORMAT}"`.')
    version = document.get("format_version")
    if type(version) is int and version > FORMAT_VERSION:
        raise NeedsUpdate(
            "newer_format",
            f"This record is in a newer format, version {version}, and this release reads "
            f"version {FORMAT_VERSION}.",
        )
    return document


def require_known(record: Record) -> Record:
    if record.format_version != FORMAT_VERSION:
        raise Unreadable("misshapen", f"There is no format version {record.format_version} here.")
    if record.game not in GAMES:
        raise NeedsUpdate("unknown_game", f"This release has no game called {record.game[:40]!r}.")
    return record
