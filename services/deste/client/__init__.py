"""A client for a Deste server: see docs/python.md. `import deste` doesn't load it."""

from deste.client.failures import Unreachable
from deste.client.game import RemoteGame
from deste.client.player import Client

__all__ = ["Client", "RemoteGame", "Unreachable"]
