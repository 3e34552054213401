"""Where Deste runs. `scripts/setup` runs this file alone, before anything is installed."""

import platform
import sys


def require_supported() -> None:
    system = platform.system()
    if system == "Windows" or system.startswith(("CYGWIN", "MINGW", "MSYS")):
        sys.exit("Deste's server doesn't run on Windows. Use WSL: `wsl --install`.")
    if system == "Darwin" and platform.machine() == "x86_64":
        sys.exit(
            "Deste's server doesn't run on Intel Macs, for which Numba is no longer built. "
            "Use Linux or Docker, or on Apple silicon a Python built for arm64."
        )
    if system not in ("Linux", "Darwin"):
        sys.exit(f"Deste's server doesn't run on {system}. Use Linux, or macOS on Apple silicon.")


if __name__ == "__main__":
    require_supported()
