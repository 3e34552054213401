"""Sets up a table in one line. Seat 0 is on turn."""

from msgspec.structs import replace

from deste.domain.commands import Play, Skip
from deste.games.pisti.rules.public import Take
from tests.support.games import SimulatedGame


class Position(SimulatedGame):
    def play(self, card, pile=None):
        return self.do(self.game.turn, Play(card, pile))

    def skip(self):
        return self.do(self.game.turn, Skip())

    def arrange(self, **fields):
        self.game = replace(self.game, table=replace(self.game.table, turn=0, **fields))
        return self


def cards(text):
    return tuple(text.split())


def pisti(pile="", hand="", other="9S", taken=("", ""), totals=(0, 0), last_taker=1, **options):
    """The stock is out, and the face-down cards are gone."""
    return (
        Position("pisti", 2, options)
        .cut()
        .arrange(
            pile=cards(pile),
            hands=(cards(hand), cards(other)),
            stock=(),
            face_down=(),
            first_taker=1,
            last_take=Take(last_taker, (), 0),
            taken=tuple(map(cards, taken)),
            totals=totals,
        )
    )


def piles(castle, hand, **options):
    """`castle` draws the twelve top cards."""
    table = Position("piles", 4, options).cut()
    hands = (cards(hand), *table.game.table.hands[1:])
    return table.arrange(castle=tuple((card,) for card in cards(castle)), hands=hands)
