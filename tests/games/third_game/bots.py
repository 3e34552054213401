"""Double's computer, and the model by which the coach values a move."""

from deste.ai.race import CERTAIN, POINT
from deste.domain.cards import DECK, without
from deste.domain.commands import Play
from tests.games.third_game.rules import Double, worth

WORLDS = 20


def choose(level, view, events, dice):
    """Doubles its highest card, and then plays the others."""
    return dice.best(view.legal, worth)


def known_cards(view):
    return set(view.hand)


def candidates(view):
    return view.legal


def lead(view, unseen, own, move):
    table, you, rival = view.table, view.you, 1 - view.you
    doubled = table.doubled[you] or isinstance(move, Double)
    yours = worth(move) + _still_to_score(without(view.hand, move.card), doubled)
    theirs = _still_to_score(unseen[: table.hands[rival]], table.doubled[rival])
    return table.totals[you] + yours - table.totals[rival] - theirs


def chance(view, lead):
    return 0.5 if lead == 0 else float(lead > 0)


def _still_to_score(cards, doubled):
    worths = [worth(Play(card)) for card in cards]
    return sum(worths) + (0 if doubled else max(worths, default=0))


class Analysis:
    APPRAISAL_WORLDS = 4

    def __init__(self, view, events, dice):
        self.view, self.dice = view, dice

    def candidates(self):
        return list(self.view.legal)

    def among(self, moves):
        self.moves = moves
        return self

    def batch(self, running):
        unseen = [card for card in DECK if card not in self.view.hand]
        worlds = [self.dice.shuffled(unseen) for _ in range(self.worlds)]
        return [self._sums(self.moves[at], worlds) for at in running]

    def _sums(self, move, worlds):
        leads = [lead(self.view, world, (), move) for world in worlds]
        chances = sum(int(CERTAIN * chance(self.view, it)) for it in leads)
        return [chances, chances, POINT * sum(leads)]
