"""The first release with its app built, as the baseline of the benchmarks in a browser."""

import os
import subprocess
import sys
from pathlib import Path

from tests.compat import first_release
from tests.support.processes import Server


def first_server(folder):
    environment = first_release.environment()
    release = Path(environment["PYTHONPATH"].split(os.pathsep)[-1])
    if not (release / "services/deste/static/index.html").exists():
        _build(release)
    return Server(folder / first_release.COMMIT, env=environment)


def _build(release):
    git = ["git", "archive", first_release.COMMIT, "web", "scripts"]
    archive = subprocess.check_output(git, cwd=first_release.ROOT)
    subprocess.run(["tar", "-x"], input=archive, cwd=release, check=True)
    subprocess.run([sys.executable, release / "scripts/web.py", "build"], check=True)
