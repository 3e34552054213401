"""Holds each reason to the whole table, hidden cards and all, by trying things with the rules.

Nothing here shares code with the coach. A check has its reason's code as its name. It also
holds the reason to being possible: what it foresees must have a turn left in which to happen.
"""

from msgspec.structs import replace

from deste.domain.cards import DECK, put
from deste.domain.commands import Play, Skip
from deste.domain.decide import advance
from deste.domain.redact import redact
from deste.errors import Illegal
from deste.games.pisti.rules.events import PileTaken

RANKS = "A23456789TJQK"


def hue(card):
    return "black" if card[1] in "CS" else "red"


class Truth:
    def __init__(self, game, move):
        self.game, self.move, self.table, self.seat = game, move, game.table, game.turn
        self.hand = self.table.hands[self.seat]
        self.card = getattr(move, "card", None)
        self.kept = [card for card in self.hand if card != self.card]
        self.events, self.after = advance(game, self.seat, move)
        self.later = list(self.later_turns())
        self.others = [card for hand in put(self.table.hands, self.seat, ()) for card in hand]

    def later_turns(self):
        """The seats that move after this one, to the end of the deal."""
        seats, stock = len(self.table.hands), getattr(self.table, "stock", ())
        for turn in range(1, sum(map(len, self.table.hands)) + len(stock)):
            yield (self.seat + turn) % seats

    def plays_again(self, *offsets):
        """Whether a seat so many places on from this one has a turn left."""
        return any((seat - self.seat) % len(self.table.hands) in offsets for seat in self.later)


class PistiTruth(Truth):
    def __init__(self, game, move):
        super().__init__(game, move)
        table = self.table
        self.take = next((event for event in self.events if isinstance(event, PileTaken)), None)
        shown = set(table.seen)
        covered = () if table.first_taker == self.seat else set(table.face_down) - shown
        self.hidden = [*self.others, *table.stock, *covered]
        self.showing = [card for card in table.pile if card not in table.face_down]
        self.rivals = [card for card in self.kept if card[0] not in ("J", self.card[0])]

    def out(self, rank):
        return [card[0] for card in self.hidden].count(rank)

    def held(self, rank):
        return [card[0] for card in self.hand].count(rank)

    def worth(self, *cards):
        return sum({"2C": 2, "TD": 3}.get(card, card[0] in "AJ") for card in cards)

    def lays(self, rank, unseen):
        return not self.take and rank == self.card[0] and unseen == self.out(rank)

    def is_pile(self, cards, points):
        return cards == len(self.table.pile) > 0 and points == self.worth(*self.showing)

    def is_haul(self, cards, points):
        return self.take.cards == cards and points == self.worth(self.card, *self.showing)

    def scores_pisti(self, turn):
        """Whether a pişti would count on that turn of `later`."""
        return turn < len(self.later) - (not self.game.options["last_card_pisti"])

    def best_bonus(self):
        takes = (PistiTruth(self.game, Play(card)).take for card in self.hand)
        return max((take.bonus for take in takes if take), default=0)

    def missed_pisti(self, rank, points):
        scored = self.take and self.take.bonus
        return not scored and points == self.best_bonus() > 0 and rank == self.table.pile[0][0]

    def pisti(self, rank, points):
        return self.take.bonus == points > 0 and [rank] == [card[0] for card in self.table.pile]

    def majority(self, cards):
        had = len(self.table.taken[self.seat % 2])
        return had + self.take.cards == cards > 52 - cards and had <= 52 - had

    def match(self, rank, cards, points):
        return rank == self.card[0] == self.table.pile[-1][0] and self.is_haul(cards, points)

    def jack_takes(self, cards, points):
        return self.card[0] == "J" and self.is_haul(cards, points)

    def last_card(self):
        return not self.kept

    def only_jacks(self):
        return self.held("J") == len(self.hand)

    def keeps_jack(self):
        kept = self.card[0] != "J" and self.held("J")
        return kept and self.plays_again(0) and not self.best_bonus()

    def saves_jack(self, cards, points):
        return self.keeps_jack() and self.is_pile(cards, points)

    def jack_for_last(self):
        return self.keeps_jack() and not self.table.stock

    def unmatchable(self, rank, gone, held, jacks):
        off_hands = [*self.table.pile, *self.table.taken[0], *self.table.taken[1]]
        counted = gone == [card[0] for card in off_hands].count(rank) and held == self.held(rank)
        return self.lays(rank, 0) and counted and jacks == self.out("J")

    def twins(self, rank, held, unseen):
        return self.lays(rank, unseen) and held == self.held(rank) > 1

    def hardest_to_match(self, rank, unseen):
        return self.lays(rank, unseen) and all(self.out(card[0]) >= unseen for card in self.rivals)

    def keeps_safe_card(self, card, unseen):
        safer = card in self.rivals and unseen == self.out(card[0]) < self.out(self.card[0])
        return safer and self.scores_pisti(self.later.index(self.seat) + 1)

    def keeps_points(self, card, points):
        return card in self.kept and points == self.worth(card) > 0 == self.worth(self.card)

    def all_alike(self):
        outs = {self.out(card[0]) for card in self.hand if card[0] != "J"}
        return len(outs) == 1 and outs != {0}

    def wasted_jack(self):
        return self.card[0] == "J" and not self.take and not self.table.pile

    def spent_jack(self, cards, points):
        return self.card[0] == "J" and not self.take.bonus and self.is_pile(cards, points)

    def leaves_pile(self, cards, points):
        could = any(PistiTruth(self.game, Play(card)).take for card in self.kept)
        return could and not self.take and not self.best_bonus() and self.is_pile(cards, points)

    def open_to_pisti(self, rank, unseen):
        alone = self.after.table.pile == (self.card,)
        return self.matchable(rank, unseen) and alone and self.scores_pisti(0)

    def feeds(self, card, points):
        return not self.take and card == self.card and points == self.worth(card) > 0

    def matchable(self, rank, unseen):
        return self.lays(rank, unseen) and unseen > 0 and self.plays_again(1)


class PilesTruth(Truth):
    def __init__(self, game, move):
        super().__init__(game, move)
        self.pile = getattr(move, "pile", None)
        colours = self.after.table.colours
        self.ours = colours and colours[self.seat % 2]
        self.theirs = colours and colours[1 - self.seat % 2]
        self.hidden = self.others + [card for by, card in self.table.forfeits if by != self.seat]
        self.values = [redact(moment, None).table.values for moment in (game, self.after)]

    def scores(self, *cards):
        return sum({"A": 9, "K": 4, "Q": 3, "J": 2}.get(card[0], 1) for card in cards)

    def lead(self, game):
        claimed = replace(game, table=replace(game.table, colours=self.after.table.colours))
        points = redact(claimed, None).table.points
        return points[self.seat % 2] - points[1 - self.seat % 2]

    def could_take(self, card):
        """Whether the rules would let that card turn the pile just played on."""
        table = replace(self.after.table, turn=0, hands=((card,), DECK[:1], (), ()), score=None)
        try:
            advance(replace(self.after, table=table, result=None), 0, Play(card, self.pile))
        except Illegal:
            return False
        return hue(card) != hue(self.card)

    def covers(self, top, was, now):
        lay = self.table.castle[self.pile][-1]
        return top == lay and (hue(top), hue(self.card)) == (was, now)

    def revalues(self, before, after):
        return [before, after] == [values[self.pile] for values in self.values]

    def is_share(self, colour, held, hand):
        return (held, hand) == (list(map(hue, self.hand)).count(colour), len(self.hand))

    def swings(self, top, swing):
        gain = self.lead(self.after) - self.lead(self.game)
        return self.covers(top, self.theirs, self.ours) and swing == gain

    def is_threatened(self, colour, threats):
        counted = colour == self.theirs and threats == sum(map(self.could_take, self.hidden))
        return counted and self.plays_again(1, 3)

    def claims(self, colour, held, hand):
        claimed = not self.table.colours and colour == self.ours
        return claimed and self.is_share(colour, held, hand) and self.plays_again(0)

    def captures(self, top, swing, colour, threats):
        return self.swings(top, swing) and self.is_threatened(colour, threats)

    def last_word(self, top, swing):
        rivals = self.table.hands[(self.seat + 1) % 4] + self.table.hands[(self.seat + 3) % 4]
        return self.swings(top, swing) and not rivals

    def holds(self, colour, threats):
        return self.lead(self.after) > self.lead(self.game) and self.is_threatened(colour, threats)

    def supports(self, piles):
        before, after = self.values
        ours = [at for at, top in enumerate(self.table.tops) if hue(top) == self.ours]
        return piles == sum(after[at] - before[at] == 2 for at in ours) > 0 and self.plays_again(
            1, 3
        )

    def guards(self, top, before, after, colour, threats):
        raised = self.covers(top, self.ours, self.ours) and self.revalues(before, after)
        return raised and after > before and self.is_threatened(colour, threats)

    def keeps_high_card(self, card):
        higher = RANKS.index(card[0]) > RANKS.index(self.card[0])
        return card in self.kept and hue(card) == hue(self.card) == self.ours and higher

    def sheds(self, colour):
        def skip_worth(cards):
            return self.scores(*(card for card in cards if hue(card) != colour)) / len(cards)

        richer = skip_worth(self.kept) > skip_worth(self.hand)
        return colour == self.ours == hue(self.card) and richer

    def plants(self, before, after, points, card):
        planted = hue(self.card) == self.theirs and points == self.scores(self.card)
        return (
            planted and self.revalues(before, after) and card in self.kept and self.could_take(card)
        )

    def lowers(self, top, before, after):
        theirs = self.covers(top, self.theirs, self.theirs)
        takers = self.kept + (self.hidden if self.plays_again(2) else [])
        lowered = theirs and self.revalues(before, after) and after < before
        return lowered and any(map(self.could_take, takers))

    def skip_unclaimed(self):
        return self.move == Skip() and self.after.table.colours is None and self.later

    def skip_scores(self, colour, held, hand, points):
        worth = self.scores(*(card for card in self.hand if hue(card) == self.theirs))
        return colour == self.theirs and self.is_share(colour, held, hand) and points == worth > 0

    def nothing_to_take(self):
        plays = redact(self.game, self.seat).legal[:-1]
        afters = (advance(self.game, self.seat, play)[1] for play in plays)
        owned = [hue(top) for top in self.table.tops].count(self.ours)
        return all(list(map(hue, it.table.tops)).count(self.ours) <= owned for it in afters)

    def skip_waits(self, colour):
        waits = colour == self.ours and self.after.table.castle == self.table.castle
        return waits and colour in map(hue, self.hand) and self.plays_again(1, 3)

    def poor_skip(self, colour, held, hand):
        return self.move == Skip() and colour == self.ours and self.is_share(colour, held, hand)

    def gives_pile(self, top, swing):
        loss = self.lead(self.game) - self.lead(self.after)
        return self.covers(top, self.ours, self.theirs) and swing == loss

    def spends_points(self, card, points):
        return self.lays_points(card, points) and self.plays_again(0, 2)

    def wastes_points(self, card, points):
        return self.lays_points(card, points) and not self.plays_again(0, 2)

    def lays_points(self, card, points):
        return card == self.card and hue(card) == self.theirs and points == self.scores(card)

    def weakens(self, top, before, after):
        ours = self.covers(top, self.ours, self.ours)
        return ours and self.revalues(before, after) and after < before and self.plays_again(1, 3)

    def exposed(self, colour, threats):
        return threats > 0 and self.is_threatened(colour, threats)
