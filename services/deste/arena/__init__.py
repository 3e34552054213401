"""Plays bots against each other. It holds the whole state of a game, so is outside `deste.ai`."""
