import pytest

from deste.domain.commands import ComputerMove
from deste.domain.events import Bot, Human
from deste.games.pisti.rules.events import DealStarted
from tests.support.games import VECTORS, SimulatedGame, vector_move


@pytest.mark.parametrize("vector", VECTORS, ids=lambda v: f"{v['game']}-{v['shows']}")
def test_a_vector_replays_to_the_same_deals_legal_moves_and_scores(vector):
    people = len(vector["cuts"])
    seats = [Human("A")] * people + [Bot("easy")] * (vector["seats"] - people)
    table = SimulatedGame(vector["game"], seats, vector["options"], vector["secret"])
    table.cut(*vector["cuts"])

    assert table.game.commitment == vector["commitment"]
    assert table.view(0).dealer == vector["dealer"]

    legal_counts = []
    for seat, move in map(vector_move, vector["moves"]):
        legal_counts.append(len(table.view(seat).legal))
        table.do(seat, move if seat < people else ComputerMove(move, "vector"))

    assert list(table.game.result.scores) == vector["scores"]
    if vector["game"] == "pisti":
        deals = [entry.event for entry in table.entries if isinstance(entry.event, DealStarted)]
        assert [" ".join(deal.deck) for deal in deals] == vector["decks"]
    else:
        score = table.view(0).table.score
        assert table.entries[people + 1].event.castle == tuple(vector["decks"][0].split()[40:])
        assert legal_counts == vector["legal_counts"]
        assert [team.colour for team in score] == (vector["colours"] or [None, None])
        assert [list(team.forfeits) for team in score] == vector["forfeits"]
