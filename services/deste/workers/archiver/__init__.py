"""Moves finished games from Redis to the archive."""
