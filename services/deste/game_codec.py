"""The codec for the events of every kind of game."""

from deste.domain import unions
from deste.domain.events import MoveMade
from deste.eventlog.codec import Codec

GAME_CODEC = Codec(unions.members("Event"), recurring=(MoveMade,))
