"""A wall clock that can be set, for the processes that are given it. The machine's is untouched."""

import mmap
import platform
import time

from tests.support.programs import program

CAN_SET_REDIS = (platform.system(), platform.machine()) == ("Linux", "x86_64")
"""conda-forge has libfaketime for no other machine."""


class Clock:
    def __init__(self, folder):
        self._folder = folder
        self._days = folder / "days-ahead"
        folder.mkdir(parents=True, exist_ok=True)
        self._days.write_bytes(b"\0")
        self.set(0)

    def set(self, days_ahead):
        """Services follow at once, and Redis within a second."""
        with self._days.open("r+b") as file:
            file.write(bytes([days_ahead]))
        (written := self._folder / "next").write_text(f"+{days_ahead}d\n")
        written.replace(self._folder / ".faketimerc")

    def follow(self):
        """For a Python process."""
        with self._days.open("rb") as file:
            days, real = mmap.mmap(file.fileno(), 1, access=mmap.ACCESS_READ), time.time_ns
        time.time_ns = lambda: real() + days[0] * 86_400 * 10**9
        time.time = lambda: time.time_ns() / 1e9

    def environment(self):
        """For Redis."""
        if not CAN_SET_REDIS:
            return {}
        return {
            "LD_PRELOAD": program("libfaketimeMT.so.1"),
            "HOME": str(self._folder),
            "FAKETIME_CACHE_DURATION": "1",
            "DONT_FAKE_MONOTONIC": "1",
            "NO_FAKE_STAT": "1",
        }
