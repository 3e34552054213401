"""A small disk that can be filled for real: a tmpfs in a mount namespace of our own."""

import shutil
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

_HOLD = 'mount -t tmpfs -o size=96m none "$0" && echo mounted && exec cat'


@contextmanager
def small_disk(folder):
    """Yields the way into it, or None on a machine that allows no such namespace."""
    folder.mkdir(parents=True)
    if not shutil.which("unshare"):
        yield None
        return
    command = ["unshare", "--map-root-user", "--mount", "sh", "-c", _HOLD, folder]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **pipes) as holder:
        mounted = holder.stdout.readline() == b"mounted\n"
        yield Path(f"/proc/{holder.pid}/root{folder.resolve()}") if mounted else None


@contextmanager
def filled(disk):
    ballast, block = disk / "ballast", bytes(1 << 20)
    try:
        with suppress(OSError), ballast.open("wb", buffering=0) as file:
            while file.write(block):
                pass
        yield
    finally:
        ballast.unlink()
