"""Every reason in English. The app has them in Turkish."""

from collections.abc import Callable

from deste.domain.cards import RANKS, SUITS, Card

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_RANKS = dict(zip(RANKS, ("Ace", *_NUMBERS[2:], "Jack", "Queen", "King"), strict=True))
_SUITS = dict(zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True))


def _face(rank: str) -> str:
    return rank if rank.isdigit() else "10" if rank == "T" else _RANKS[rank]


def _name(card: Card) -> str:
    return f"{_face(card[0])} of {_SUITS[card[1]]}"


def _count(number: int, thing: str) -> str:
    return f"{number or 'no'} {thing}{'' if number == 1 else 's'}"


def _of_rank(number: int, rank: str) -> str:
    plural = "" if number == 1 else "es" if rank == "6" else "s"
    return f"{_NUMBERS[number]} {_RANKS[rank]}{plural}"


def _are(number: int) -> str:
    return "is" if number == 1 else "are"


def _opening(words: str) -> str:
    return words[0].upper() + words[1:]


def _pile(cards: int, points: int) -> str:
    return f"{_count(cards, 'card')} with {_count(points, 'point')} showing"


def _unseen(number: int, rank: str) -> str:
    return f"{_of_rank(number, rank)} {_are(number)} still unseen"


def _unmatchable(rank: str, gone: int, held: int, jacks: int) -> str:
    counted = f"{_opening(_of_rank(gone, rank))} {_are(gone)} gone"
    if held > 1:
        counted = f"{counted} and you hold the rest" if gone else f"You hold {_of_rank(4, rank)}"
    no_jacks = "" if jacks else " Nobody else has a Jack, either."
    return f"{counted}, so nobody{' else' if held > 1 else ''} can match this one.{no_jacks}"


def _threats(colour: str, threats: int) -> str:
    only = "only " if 0 < threats <= 3 else ""
    return f"As things stand, {only}{_count(threats, f'unseen {colour} card')} could cover it."


def _share(held: int, hand: int, colour: str) -> str:
    if held == hand:
        return f"your last card is {colour}" if hand == 1 else f"all your cards are {colour}"
    return f"{held} of your {hand} cards {_are(held)} {colour}"


_PISTI: dict[str, Callable[..., str]] = {
    "pisti": lambda rank, points: (
        f"It matches the lone {_face(rank)}: a pişti, worth {points} points."
    ),
    "majority": lambda cards: (
        f"Taking the pile brings your side to {cards} cards, "
        "which makes sure of the 3 points for most cards."
    ),
    "match": lambda rank, cards, points: (
        f"It matches the {_face(rank)} on top, and takes {_pile(cards, points)}."
    ),
    "jack_takes": lambda cards, points: f"The Jack takes the pile: {_pile(cards, points)}.",
    "last_card": lambda: "It is the only card in your hand.",
    "only_jacks": lambda: "You hold nothing but Jacks.",
    "saves_jack": lambda cards, points: (
        f"The pile is {_pile(cards, points)}. This keeps your Jack for a later one."
    ),
    "jack_for_last": lambda: (
        "This keeps your Jack for the end of the deal, when the last taker also gets what is left."
    ),
    "unmatchable": _unmatchable,
    "twins": lambda rank, held, unseen: (
        f"You hold {_of_rank(held, rank)}, so at most {_NUMBERS[unseen]} can be out to match it."
    ),
    "hardest_to_match": lambda rank, unseen: (
        f"Only {_unseen(unseen, rank)}. Jacks aside, none of your cards is harder to match."
    ),
    "keeps_safe_card": lambda card, unseen: (
        f"It keeps your {_name(card)} for an empty table, where a match is a pişti: "
        f"{'only ' if unseen else ''}{_unseen(unseen, card[0])}."
    ),
    "keeps_points": lambda card, points: (
        f"It gives no points away, and holds back your {_name(card)}, worth {points}."
    ),
    "all_alike": lambda: (
        "Jacks aside, your cards are equally easy to match. "
        "This one did best when the coach played the deal out."
    ),
    "wasted_jack": lambda: "A Jack on an empty table takes nothing.",
    "spent_jack": lambda cards, points: f"It spends a Jack on {_pile(cards, points)}.",
    "leaves_pile": lambda cards, points: f"It passes up a pile of {_pile(cards, points)}.",
    "open_to_pisti": lambda rank, unseen: (
        f"It lies alone, open to a pişti, while {_unseen(unseen, rank)}."
    ),
    "feeds": lambda card, points: (
        f"The {_name(card)} adds {_count(points, 'point')} to the pile, for whoever takes it."
    ),
    "matchable": lambda rank, unseen: f"It may be matched: {_unseen(unseen, rank)}.",
}

_PILES: dict[str, Callable[..., str]] = {
    "claims": lambda colour, held, hand: (
        f"It claims {colour} for your team, and {_share(held, hand, colour)}. "
        "Your own colour takes piles; the other scores when you skip."
    ),
    "captures": lambda top, swing, colour, threats: (
        f"It takes the pile under the {_name(top)}, a swing of {_count(swing, 'point')}. "
        + _threats(colour, threats)
    ),
    "last_word": lambda top, swing: (
        f"It takes the pile under the {_name(top)}, a swing of {_count(swing, 'point')}, "
        "and the other team has no turn left."
    ),
    "holds": lambda colour, threats: f"It takes a pile. {_threats(colour, threats)}",
    "supports": lambda piles: (
        f"Turning this pile adds 2 to the value of {_count(piles, 'pile')} of yours beside it."
    ),
    "guards": lambda top, before, after, colour, threats: (
        f"On your {_name(top)} it raises the pile's value from {before} to {after}. "
        + _threats(colour, threats)
    ),
    "keeps_high_card": lambda card: f"It spends a lower card, and keeps your {_name(card)}.",
    "sheds": lambda colour: (
        f"A {colour} card scores nothing if forfeited, so without it a skip is worth more."
    ),
    "plants": lambda before, after, points, card: (
        f"It plants {_count(points, 'point')} on that pile, whose value goes from {before} to "
        f"{after}. As things stand, your {_name(card)} could then take it."
    ),
    "lowers": lambda top, before, after: (
        f"On their {_name(top)} it lowers the pile's value from {before} to {after}, "
        "so your team can take it more easily."
    ),
    "skip_unclaimed": lambda: "No colour is claimed yet. A skip leaves that choice to another.",
    "skip_scores": lambda colour, held, hand, points: (
        f"A forfeited {colour} card scores for you, and {_share(held, hand, colour)}, "
        f"worth {_count(points, 'point')}{' in all' if held > 1 else ''}."
    ),
    "nothing_to_take": lambda: "None of your cards can take a pile from the other team.",
    "skip_waits": lambda colour: f"A skip lays no {colour} card for the other team to win.",
    "poor_skip": lambda colour, held, hand: (
        f"A forfeited {colour} card scores nothing, and {_share(held, hand, colour)}."
    ),
    "gives_pile": lambda top, swing: (
        f"It hands over the pile under your {_name(top)}, a swing of {_count(swing, 'point')}."
    ),
    "spends_points": lambda card, points: (
        f"Forfeited, the {_name(card)} scores {points} for you. "
        "In the castle it does so only if your team wins that pile."
    ),
    "weakens": lambda top, before, after: (
        f"On your {_name(top)} it lowers the pile's value from {before} to {after}."
    ),
    "exposed": lambda colour, threats: (
        f"It is open to {_count(threats, f'unseen {colour} card')} that could cover it."
    ),
}

SENTENCES: dict[str, Callable[..., str]] = {
    "searched": lambda: (
        "No rule of thumb settles this one. It did best when the coach played the game out."
    ),
    **_PISTI,
    **_PILES,
}
