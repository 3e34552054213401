"""Replays the whole log, and compares every projection with it."""
