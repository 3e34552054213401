"""Piles' reasons in English. The app has them in Turkish."""

from collections.abc import Callable

from deste.coach.english import are, card_name, counted


def _threats(colour: str, threats: int) -> str:
    only = "only " if 0 < threats <= 3 else ""
    cards = counted(threats, f"unseen {colour} card") if threats else f"no unseen {colour} card"
    return f"As things stand, {only}{cards} could cover it."


def _change(before: int, after: int) -> str:
    return f"stays at {after}" if before == after else f"goes from {before} to {after}"


def _share(held: int, hand: int, colour: str) -> str:
    if held == hand:
        return f"your last card is {colour}" if hand == 1 else f"all your cards are {colour}"
    return f"{held} of your {hand} cards {are(held)} {colour}"


SENTENCES: dict[str, Callable[..., str]] = {
    "claims": lambda colour, held, hand: (
        f"It claims {colour} for your team, and {_share(held, hand, colour)}. "
        "Your own colour takes piles; the other scores when you skip."
    ),
    "captures": lambda top, swing, colour, threats: (
        f"It takes the pile under the {card_name(top)}, a swing of {counted(swing, 'point')}. "
        + _threats(colour, threats)
    ),
    "last_word": lambda top, swing: (
        f"It takes the pile under the {card_name(top)}, a swing of {counted(swing, 'point')}, "
        "and the other team has no turn left."
    ),
    "holds": lambda colour, threats: (
        f"It takes a pile that is harder to win back. {_threats(colour, threats)}"
    ),
    "supports": lambda piles: (
        "Taking this pile adds 2 to the value of "
        + ("your pile beside it." if piles == 1 else f"each of your {piles} piles beside it.")
    ),
    "guards": lambda top, before, after, colour, threats: (
        f"On your {card_name(top)} it raises the pile's value from {before} to {after}. "
        + _threats(colour, threats)
    ),
    "keeps_high_card": lambda card: f"It spends a lower card, and keeps your {card_name(card)}.",
    "sheds": lambda colour: (
        f"A {colour} card scores nothing if forfeited, so without it a skip is worth more."
    ),
    "plants": lambda before, after, points, card: (
        f"It adds {counted(points, 'point')} to that pile, whose value {_change(before, after)}. "
        f"As things stand, your {card_name(card)} could then take it."
    ),
    "lowers": lambda top, before, after: (
        f"On their {card_name(top)} it lowers the pile's value from {before} to {after}, "
        "so your team can take it more easily."
    ),
    "skip_unclaimed": lambda: (
        "No colour is claimed yet. A skip leaves that choice to a later turn."
    ),
    "skip_scores": lambda colour, held, hand, points: (
        f"A forfeited {colour} card scores for you, and {_share(held, hand, colour)}, "
        f"worth {counted(points, 'point')}{' in all' if held > 1 else ''}."
    ),
    "nothing_to_take": lambda: "None of your cards can take a pile from the other team.",
    "skip_waits": lambda colour: f"A skip lays no {colour} card for the other team to win.",
    "poor_skip": lambda colour, held, hand: (
        f"A forfeited {colour} card scores nothing, and {_share(held, hand, colour)}."
    ),
    "gives_pile": lambda top, swing: (
        f"It hands over the pile under your {card_name(top)}, a swing of {counted(swing, 'point')}."
    ),
    "spends_points": lambda card, points: (
        f"Forfeited, the {card_name(card)} scores {counted(points, 'point')} for you. "
        "In the castle it does so only if your team wins that pile."
    ),
    "wastes_points": lambda card, points: (
        f"Forfeited, the {card_name(card)} scores {counted(points, 'point')} for you. "
        "In the castle it scores nothing, as your team has no turn left to take that pile."
    ),
    "weakens": lambda top, before, after: (
        f"On your {card_name(top)} it lowers the pile's value from {before} to {after}."
    ),
    "exposed": lambda colour, threats: (
        f"It could be covered by {counted(threats, f'unseen {colour} card')}."
    ),
}
