"""Makes what has been written to a disk durable."""

import os
from pathlib import Path


def sync(path: Path) -> None:
    """For a file, or for a folder in which a name has changed."""
    handle = os.open(path, os.O_RDONLY)
    try:
        os.fsync(handle)
    finally:
        os.close(handle)
