"""Fills a log with finished games, by the same append that the server uses."""

import asyncio
from functools import cache

from msgspec.structs import replace

from deste.domain.events import Human
from deste.event import Entry
from deste.eventlog import keys
from deste.history import PROJECTOR_QUEUE, game_streams
from tests.records.records import play, simulated

TABLES = (
    ("pisti", ("Ada", "bot:easy")),
    ("piles", ("Ada", "bot:easy", "bot:easy", "bot:easy")),
    ("pisti", ("Ada", "bot:medium", "bot:easy", "bot:easy")),
    ("piles", ("Ada", "bot:medium", "bot:easy", "bot:easy")),
)
NAMES = ("Ada", "Bora", "Cem", "Derya")
BEGAN = 1_760_000_000_000


@cache
def _pattern(number, people):
    game, seats = TABLES[number % len(TABLES)]
    return play(simulated(number, game, (*NAMES[:people], *seats[people:])).cut(), number).entries


async def fill(store, games, players, *, patterns=200, first=0, feed=False):
    """Copies of a few real games, each under its own id and time. Gives the number of events.

    They are queued for the projector only with `feed`.
    """
    streams, events, queues = game_streams(store), 0, [PROJECTOR_QUEUE] * feed
    for start in range(first, first + games, 200):
        numbers = range(start, min(start + 200, first + games))
        logs = [finished_game(n, [players[n % len(players)]], patterns) for n in numbers]
        await asyncio.gather(
            *(streams.append(log[0].event.id, None, log, queues=queues) for log in logs)
        )
        events += sum(map(len, logs))
    return events


def game_id(number):
    return keys.new_id("archive", str(number))


def finished_game(number, players, patterns=200):
    """The entries of a real game under a new id and time. Several players came by invitation."""
    created, *rest = _pattern(number % patterns, len(players))
    seats = (*map(Human, NAMES, players), *created.event.seats[len(players) :])
    invite = f"{number:08d}" if players[1:] else None
    first = replace(created.event, id=game_id(number), seats=seats, invite=invite)
    events = [first, *(it.event for it in rest)]
    began = BEGAN + number * 200_000
    return [Entry(seq, began + seq * 2000, event) for seq, event in enumerate(events, 1)]
