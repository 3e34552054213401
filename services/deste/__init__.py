"""Deste: Pişti and Piles on an event log.

`__all__` is the public Python API: see docs/python.md. New names outside it are private.
"""

# `_compat` adds the import hook for released names, and `games` registers the games.
from deste import _compat, games  # noqa: F401
from deste.domain.commands import Move, Play, Skip
from deste.domain.public import Result
from deste.domain.view import View
from deste.errors import DesteError, Illegal, Malformed
from deste.local import LocalGame, ask_bot
from deste.records.errors import Unreadable
from deste.records.file import read as read_records
from deste.records.record import Record
from deste.records.verify import Report, verify

__all__ = [
    "DesteError",
    "Illegal",
    "LocalGame",
    "Malformed",
    "Move",
    "Play",
    "Record",
    "Report",
    "Result",
    "Skip",
    "Unreadable",
    "View",
    "ask_bot",
    "read_records",
    "verify",
]
