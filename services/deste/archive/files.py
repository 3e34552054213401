"""The folder or S3 bucket that holds the archive."""

import asyncio
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from deste import disk
from deste.archive.errors import ArchiveError

if TYPE_CHECKING:
    from obstore.store import LocalStore, S3Store

T = TypeVar("T")

S3 = "s3://"
GAME_SECONDS = 4
SEGMENT_SECONDS = 60

_CREDENTIALS = ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY")
# Its own threads, so that a disk that hangs holds up nothing but old games.
_THREADS = ThreadPoolExecutor(16, "archive")


class Files:
    """Every failure is an ArchiveError. A file appears whole or not at all."""

    def __init__(self, url: str) -> None:
        self.url = url
        self._folder = None if url.startswith(S3) else Path(url)

    async def read(self, path: str, seconds: float = SEGMENT_SECONDS) -> bytes:
        return await self._do("read", path, seconds, lambda: bytes(self._store.get(path).bytes()))

    async def read_part(self, path: str, start: int, length: int) -> bytes:
        def read() -> bytes:
            try:
                return bytes(self._store.get_range(path, start=start, length=length))
            except Exception:
                if self._store.head(path)["size"] > start:
                    raise
                return b""

        return await self._do("read", path, GAME_SECONDS, read)

    async def write(self, path: str, data: bytes) -> None:
        """Returns once the file is durable."""
        await self._do("write", path, SEGMENT_SECONDS, lambda: self._write(path, data))

    async def delete(self, path: str) -> None:
        await self._do("delete", path, SEGMENT_SECONDS, lambda: self._delete(path))

    async def names_in(self, path: str) -> list[str]:
        return await self._do("list", path, 10 * SEGMENT_SECONDS, lambda: self._names_in(path))

    def _write(self, path: str, data: bytes) -> None:
        if self._folder is None:
            self._store.put(path, data, use_multipart=False)
            return
        self._folder.mkdir(0o700, parents=True, exist_ok=True)
        (self._folder / Path(path).parts[0]).mkdir(0o700, exist_ok=True)
        self._store.put(path, data, use_multipart=False)
        # obstore syncs neither the file nor the folders that lead to it.
        for written in (Path(path), *Path(path).parents, Path("..")):
            disk.sync(self._folder / written)

    def _delete(self, path: str) -> None:
        if self._folder is None:
            self._store.delete(path)
        else:
            (self._folder / path).unlink(missing_ok=True)
            disk.sync((self._folder / path).parent)

    def _names_in(self, path: str) -> list[str]:
        if self._folder is None:
            found = self._store.list(path)
            return [it["path"].rpartition("/")[2] for page in found for it in page]
        # obstore's list leaves out the temporary files of writers that were killed.
        return [file.name for file in (self._folder / path).glob("*")]

    @cached_property
    def _store(self) -> "LocalStore | S3Store":
        from obstore.store import LocalStore, S3Store

        if self._folder:
            return LocalStore(self._folder.resolve(strict=True))
        # Without them, obstore would go on to ask the network for credentials.
        if not all(map(os.environ.get, _CREDENTIALS)):
            raise PermissionError(f"{' and '.join(_CREDENTIALS)} are not both set")
        return S3Store.from_url(
            self.url,
            client_options={"allow_http": True, "connect_timeout": timedelta(seconds=2)},
            retry_config={"max_retries": 2, "retry_timeout": timedelta(seconds=10)},
        )

    async def _do(self, verb: str, path: str, seconds: float, work: Callable[[], T]) -> T:
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(_THREADS, work)
        except FileNotFoundError as error:
            raise ArchiveError("missing", f"{self.url}/{path} is missing") from error
        except Exception as error:
            why = str(error).partition("\n")[0][:300] or f"no answer in {seconds} s"
            raise ArchiveError("away", f"Can't {verb} {self.url}/{path} ({why})") from error


@cache
def files_at(url: str) -> Files:
    """One for each place, so that its connections are kept."""
    return Files(url)
