"""Pişti's reasons in English. The app has them in Turkish."""

from collections.abc import Callable

from deste.coach.english import NUMBERS, are, card_name, counted, face, of_rank


def _capitalised(words: str) -> str:
    return words[0].upper() + words[1:]


def _pile(cards: int, points: int) -> str:
    if cards == 1:
        return f"a lone card worth {counted(points, 'point')}"
    return f"{cards} cards with {counted(points, 'point')} showing"


def _unseen(number: int, rank: str) -> str:
    return f"{of_rank(number, rank)} {are(number)} still unseen"


def _unmatchable(rank: str, gone: int, held: int, jacks: int) -> str:
    ranks = f"{_capitalised(of_rank(gone, rank))} {are(gone)} gone"
    if held > 1:
        ranks = f"{ranks} and you hold the rest" if gone else f"You hold {of_rank(4, rank)}"
    no_jacks = "" if jacks else " Nobody else has a Jack, either."
    return f"{ranks}, so nobody{' else' if held > 1 else ''} can match this one.{no_jacks}"


SENTENCES: dict[str, Callable[..., str]] = {
    "pisti": lambda rank, points: (
        f"It matches the lone {face(rank)}: a pişti, worth {points} points."
    ),
    "majority": lambda cards: (
        f"Taking the pile brings your side to {cards} cards, "
        "which makes sure of the 3 points for most cards."
    ),
    "match": lambda rank, cards, points: (
        f"It matches the {face(rank)} on top, and takes {_pile(cards, points)}."
    ),
    "jack_takes": lambda cards, points: f"The Jack takes the pile: {_pile(cards, points)}.",
    "last_card": lambda: "It is the only card in your hand.",
    "only_jacks": lambda: "You hold nothing but Jacks.",
    "saves_jack": lambda cards, points: (
        f"It keeps your Jack for a later pile, instead of spending it on {_pile(cards, points)}."
    ),
    "jack_for_last": lambda: (
        "This keeps your Jack for the end of the deal, when the last taker also gets what is left."
    ),
    "unmatchable": _unmatchable,
    "twins": lambda rank, held, unseen: (
        f"You hold {of_rank(held, rank)}, which leaves only {NUMBERS[unseen]} that could match it."
    ),
    "hardest_to_match": lambda rank, unseen: (
        f"Only {_unseen(unseen, rank)}. Jacks aside, none of your cards is harder to match."
    ),
    "keeps_safe_card": lambda card, unseen: (
        f"It keeps your {card_name(card)} for an empty table, where a match is a pişti: "
        + (f"only {_unseen(unseen, card[0])}." if unseen else "nobody else can match that card.")
    ),
    "keeps_points": lambda card, points: (
        f"It adds no points to the pile, and keeps your {card_name(card)}, "
        f"worth {counted(points, 'point')}."
    ),
    "all_alike": lambda: (
        "Jacks aside, your cards are equally easy to match. "
        "This one did best when the coach played the deal out."
    ),
    "missed_pisti": lambda rank, points: (
        f"It passes up a pişti: your {face(rank)} on the lone {face(rank)} "
        f"was worth {points} points."
    ),
    "wasted_jack": lambda: "A Jack on an empty table takes nothing.",
    "spent_jack": lambda cards, points: f"It spends a Jack on {_pile(cards, points)}.",
    "leaves_pile": lambda cards, points: f"It leaves {_pile(cards, points)} on the table.",
    "open_to_pisti": lambda rank, unseen: (
        f"It lies alone, open to a pişti, while {_unseen(unseen, rank)}."
    ),
    "feeds": lambda card, points: (
        f"The {card_name(card)} adds {counted(points, 'point')} to the pile, for whoever takes it."
    ),
    "matchable": lambda rank, unseen: f"It may be matched: {_unseen(unseen, rank)}.",
}
