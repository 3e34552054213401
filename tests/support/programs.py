"""Caddy and Docker Compose for the tests: conda-forge's, fetched once."""

import asyncio
import fcntl
import subprocess
import sys

import platformdirs

_PACKAGES = ["caddy >=2.10,<3", "docker-compose >=2.30"]
_PREFIX = platformdirs.user_cache_path("deste", appauthor=False) / "test-programs"


def program(name):
    _PREFIX.mkdir(parents=True, exist_ok=True)
    with _PREFIX.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (_PREFIX / "complete").exists():
            subprocess.run([sys.executable, __file__], check=True)
    return next(str(found) for found in _PREFIX.rglob(name) if found.is_file())


async def _install():
    import rattler

    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], _PACKAGES, virtual_packages=system)
    await rattler.install(records, _PREFIX, show_progress=False)
    (_PREFIX / "complete").touch()


if __name__ == "__main__":
    asyncio.run(_install())
