"""Released constants that today's code no longer has."""

from deste.domain import unions

HALVING = 8
EVENTS = unions.members("Event")
