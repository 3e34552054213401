"""Runs the first release itself, taken from this repository's history."""

import io
import os
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path

COMMIT = "8d19afa"
ROOT = Path(__file__).parents[2]


@cache
def environment():
    """Variables under which this Python imports the first release as `deste`."""
    folder = ROOT / ".pytest_cache" / f"release-{COMMIT}"
    if not folder.exists():
        archive = subprocess.check_output(["git", "archive", COMMIT, "services", "tests"], cwd=ROOT)
        folder.parent.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder.parent) as unpacked:
            with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
                tar.extractall(unpacked, filter="data")
            folder.mkdir(exist_ok=True)
            for part in Path(unpacked).iterdir():
                part.rename(folder / part.name)
    return {"PYTHONPATH": os.pathsep.join([str(folder / "services"), str(folder)])}


def python(*arguments, stdin=""):
    return subprocess.run(
        [sys.executable, "-P", *arguments],
        input=stdin,
        capture_output=True,
        text=True,
        env=os.environ | environment(),
        timeout=200,
    )
