import asyncio

from msgspec.structs import replace

from deste.api.live.catch_up import Cursor
from deste.api.live.listener import Listener
from tests.support.games import random_game

ENTRIES = random_game(1, moves=8).entries


class Log:
    def __init__(self, entries):
        self.entries = entries

    async def read(self, id, after):
        return self.entries[after:]


def cursor_after(seq):
    return Cursor(Listener("game", 0), seq, seq, game_over=False)


def test_a_repeated_entry_is_sent_once_and_a_gap_is_filled_from_the_log():
    cursor, batch = cursor_after(2), []

    assert cursor.advance([*ENTRIES[:4], ENTRIES[3]], batch)
    assert not cursor.advance(ENTRIES[6:], batch)
    assert asyncio.run(cursor.catch_up(Log(ENTRIES), batch))

    assert [event.seq for event in batch] == list(range(3, len(ENTRIES) + 1))


def test_a_log_that_has_lost_or_replaced_a_sent_event_is_noticed():
    cursor = cursor_after(2)
    cursor.advance(ENTRIES[:5], [])

    for log in (ENTRIES[:4], [*ENTRIES[:4], replace(ENTRIES[4], at=ENTRIES[4].at + 1)]):
        assert not asyncio.run(cursor.catch_up(Log(log), []))
