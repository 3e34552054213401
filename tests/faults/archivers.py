"""Archivers that move each game as soon as it ends, and the faults that are aimed at them."""

import asyncio
import os
import shutil
import signal
import time
from contextlib import suppress
from pathlib import Path

STEPS = ("half-way through the file", "before the read-back", "before the commit", "after it")
KILLED = "Killed in mid-archive"

_WAIT_SECONDS = 45


class Archivers:
    """Each is a `deste projector` with the `flags`, in which `prepare` has run."""

    def __init__(self, folder):
        self.folder, self._trap = folder / "archive", folder / "kill-the-archiver"
        self.flags = ["--archive", self.folder, "--archive-above", "1B", "--archive-after", 0]

    def prepare(self):
        from deste.archive import writing
        from deste.archive.files import Files
        from deste.ops import archiving
        from deste.workers.projector import service

        service.run_projector = lambda _: asyncio.Event().wait()
        archiving._CHECK_SECONDS = archiving._RETRY_SECONDS = 0.4
        archiving._FIRST_PASS_SECONDS = archiving._PASS_SECONDS = 2
        write, write_and_read_back, move = Files._write, writing._write, writing.move

        def write_or_die(files, path, data):
            if path.endswith(".gz") and self._is_due(STEPS[0]):
                with suppress(OSError):
                    write(files, f"{path}.half", data[: len(data) // 2])
                    Path(files.url, f"{path}.half").rename(Path(files.url, f"{path}#1"))
                self._die(STEPS[0])
            write(files, path, data)
            if path.endswith(".gz") and self._is_due(STEPS[1]):
                self._die(STEPS[1])

        def dying_after(work, step):
            async def wrapped(*args):
                done = await work(*args)
                if self._is_due(step):
                    self._die(step)
                return done

            return wrapped

        Files._write = write_or_die
        writing._write = dying_after(write_and_read_back, STEPS[2])
        writing.move = dying_after(move, STEPS[3])

    async def kill_at(self, step, services, seconds):
        """Waits for a game to end. The first archiver to reach `step` kills itself there."""
        self._trap.mkdir(exist_ok=True)
        (trap := self._trap / step).touch()
        give_up = time.monotonic() + _WAIT_SECONDS
        while all(it.alive for it in services):
            if time.monotonic() > give_up:
                with suppress(FileNotFoundError):
                    trap.unlink()
                    return
            await asyncio.sleep(0.02)
        await asyncio.sleep(seconds)
        await asyncio.gather(*(it.start() for it in services))

    async def take_away(self, services, seconds):
        """As when a disk is unmounted: what is written meanwhile is not there afterwards."""
        if not any("games_archived" in it.log.read_text() for it in services):
            return
        (own,) = self.folder.iterdir()
        away = own.rename(self.folder.with_name("archive-away"))
        await asyncio.sleep(seconds)
        while away.exists():
            shutil.rmtree(own, ignore_errors=True)
            with suppress(OSError):
                away.rename(own)

    def _is_due(self, step):
        with suppress(FileNotFoundError):
            (self._trap / step).unlink()
            return True
        return False

    def _die(self, step):
        with suppress(OSError):
            os.write(2, f"{KILLED}, {step}\n".encode())
        os.kill(os.getpid(), signal.SIGKILL)
