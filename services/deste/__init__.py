"""Deste: Pişti and Piles on an event log."""

from deste import _compat

_compat.install()
