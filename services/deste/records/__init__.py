"""The record of a game: export it, read it, and check it."""
