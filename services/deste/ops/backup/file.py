"""A backup: gzipped JSON lines. A header, a line for each stream, and a footer with a checksum.

Entries are copied as Redis holds them, undecoded, so a backup keeps even what this release can't
read. The standard library's JSON is used because it can carry bytes that are not UTF-8.
"""

import gzip
import json
import secrets
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from itertools import chain
from typing import IO, Any, NamedTuple

from deste.errors import DesteError
from deste.eventlog import keys

FORMAT, FORMAT_VERSION = "deste-backup", 1

_GZIP = b"\x1f\x8b"
_MAX_LINE_BYTES = 64 << 20


class Stream(NamedTuple):
    """Each entry is its place in the stream, and then its fields' names and values.

    `archived` tells a restore that the game need not stay in Redis.
    """

    kind: str
    id: str
    entries: list[list[bytes]]
    archived: bool = False

    def checksum(self, so_far: int) -> int:
        """gzip's own is lost when a backup is unpacked."""
        words = [self.kind.encode(), self.id.encode(), *chain.from_iterable(self.entries)]
        return zlib.crc32(b"\n".join(words), so_far)


class BadBackup(DesteError):
    def __init__(self, why: str) -> None:
        super().__init__("bad_backup", f"{why}. Nothing was restored.")


class Writer:
    def __init__(self, file: gzip.GzipFile) -> None:
        self._file = file
        self.streams = self.checksum = 0
        self.left_out = 0
        """Archived games that could not be read."""

    def add(self, stream: Stream) -> None:
        entries = [[word.decode(errors="surrogateescape") for word in it] for it in stream.entries]
        archived = {"archived": True} if stream.archived else {}
        self.line(kind=stream.kind, id=stream.id, entries=entries, **archived)
        self.streams, self.checksum = self.streams + 1, stream.checksum(self.checksum)

    def line(self, **fields: object) -> None:
        self._file.write(json.dumps(fields, separators=(",", ":")).encode() + b"\n")


@contextmanager
def writing(target: IO[bytes], store_id: str | None = None) -> Iterator[Writer]:
    """The footer is written only if the block succeeds."""
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=target) as file:
        writer = Writer(file)
        made_at = datetime.now(UTC).isoformat(timespec="seconds")
        writer.line(
            format=FORMAT,
            format_version=FORMAT_VERSION,
            id=secrets.token_hex(8),
            made_at=made_at,
            store=store_id,
        )
        yield writer
        left_out = {"left_out": writer.left_out} if writer.left_out else {}
        writer.line(streams=writer.streams, crc32=writer.checksum, **left_out)


def header_of(source: IO[bytes]) -> dict[str, Any]:
    return _header(_lines(source))


def store_id_in(header: dict[str, Any]) -> str | None:
    """The id of the store that was saved. Earlier releases wrote none."""
    id = header.get("store")
    return id if isinstance(id, str) and id.isascii() and id.isalnum() else None


def streams_in(source: IO[bytes], footer: dict[str, Any] | None = None) -> Iterator[Stream]:
    """From the start of a file that can seek. Raises BadBackup, perhaps only at its end.

    `footer` is filled with the last line.
    """
    lines, count, checksum = _lines(source), 0, 0
    _header(lines)
    for number, line in lines:
        if "streams" in line:
            if line["streams"] != count:
                raise BadBackup(f"The backup should hold {line['streams']} streams, not {count}")
            if line.get("crc32") != checksum:
                raise BadBackup("The backup has been altered since it was made")
            if after := next(lines, None):
                raise BadBackup(f"The backup goes on after its end, at line {after[0]}")
            if footer is not None:
                footer.update(line)
            return
        yield (stream := _stream(number, line))
        count, checksum = count + 1, stream.checksum(checksum)
    raise BadBackup(f"The backup is cut off after {count:,} streams")


def _header(lines: Iterator[tuple[int, dict[str, Any]]]) -> dict[str, Any]:
    _, header = next(lines, (0, {}))
    if header.get("format") != FORMAT:
        raise BadBackup("This is not a file that `deste backup` made")
    if header.get("format_version") != FORMAT_VERSION:
        raise BadBackup("This backup was made by a later release. Upgrade Deste to read it")
    return header


def _lines(source: IO[bytes]) -> Iterator[tuple[int, dict[str, Any]]]:
    """Browsers and file managers may decompress a download, so plain JSON lines are read too."""
    source.seek(0)
    packed = source.read(2) == _GZIP
    source.seek(0)
    file, number = gzip.GzipFile(fileobj=source, mode="rb") if packed else source, 0
    try:
        while text := file.readline(_MAX_LINE_BYTES):
            number += 1
            if text.strip():
                line = json.loads(text)
                yield number, line if isinstance(line, dict) else {}
    except EOFError as error:
        raise BadBackup(f"The backup is cut off after line {number:,}") from error
    except (gzip.BadGzipFile, zlib.error) as error:
        raise BadBackup(f"The backup is damaged ({error})") from error
    except (ValueError, RecursionError) as error:
        if number == 1:
            raise BadBackup("This is not a file that `deste backup` made") from error
        raise BadBackup(f"The backup is damaged or cut off at line {number:,}") from error


def _stream(number: int, line: dict[str, Any]) -> Stream:
    match line:
        case {"kind": str(kind)} if kind not in keys.STREAM_KINDS:
            raise BadBackup(f"Line {number:,} is of a kind unknown here. Upgrade Deste to read it")
        case {"kind": str(kind), "id": str(id), "entries": [_, *_] as entries} if keys.is_id(id):
            try:
                return Stream(kind, id, list(_entries(entries)), line.get("archived") is True)
            except (ValueError, TypeError, AttributeError, IndexError):
                pass
    raise BadBackup(f"The backup is damaged at line {number:,}")


def _entries(entries: list[Any]) -> Iterator[list[bytes]]:
    last = (0, 0)
    for entry in entries:
        seq, part = map(int, entry[0].split("-"))
        if not last < (seq, part) or len(entry) < 3 or len(entry) % 2 == 0:
            raise ValueError("Redis would refuse this entry")
        last = seq, part
        yield [b"%d-%d" % last, *(word.encode(errors="surrogateescape") for word in entry[1:])]
