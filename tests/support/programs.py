"""Caddy, Docker Compose, nginx, libfaketime and SeaweedFS: conda-forge's, fetched once."""

import asyncio
import fcntl
import os
import subprocess
import sys

import platformdirs

_PACKAGES = {
    "test-programs": ["caddy >=2.10,<3", "docker-compose >=2.30"],
    "test-nginx": ["nginx >=1.26"],
    "test-faketime": ["libfaketime"],
    "test-s3": ["seaweedfs"],
}
_GROUPS = {"nginx": "test-nginx", "libfaketimeMT.so.1": "test-faketime", "weed": "test-s3"}
_CACHE = platformdirs.user_cache_path("deste", appauthor=False)


def program(name):
    prefix = _CACHE / _GROUPS.get(name, "test-programs")
    prefix.mkdir(parents=True, exist_ok=True)
    with prefix.with_suffix(".lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "complete").exists():
            # Without -P, a module in this folder could hide the standard one of its name.
            subprocess.run([sys.executable, "-P", __file__, prefix.name], check=True)
    # nginx's `bin` has only a wrapper, which chooses the settings itself.
    return max(str(found) for found in prefix.rglob(name) if found.is_file())


async def _install(group):
    import rattler

    system = rattler.VirtualPackage.detect()
    records = await rattler.solve(["conda-forge"], _PACKAGES[group], virtual_packages=system)
    await rattler.install(records, _CACHE / group, show_progress=False)
    (_CACHE / group / "complete").touch()


if __name__ == "__main__":
    asyncio.run(_install(sys.argv[1]))
    # Rattler's threads can crash the interpreter while it shuts down.
    os._exit(0)
