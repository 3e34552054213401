"""The games on offer. A game is a folder here, and one line below."""

from deste.games import piles, pisti
from deste.games.definition import register

register(pisti.PISTI)
register(piles.PILES)
