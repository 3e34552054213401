import pytest

from deste.coach.estimates import TRIALS, Estimate
from deste.coach.reasons import why
from deste.coach.review import Judged, Lesson
from deste.coach.tries import judge
from tests.coach.asking import COMPILING, review
from tests.records.records import played_offline
from tests.support.api import ok, refusal
from tests.support.games import random_game
from tests.support.processes import until


@pytest.mark.parametrize(
    ("blamed", "loss", "error", "points", "passes"),
    [
        (0.20, -0.02, 0.002, 0, True),
        (0.20, 0.02, 0.002, 0, True),
        (0.20, 0.04, 0.002, 0, False),
        (0.20, 0.04, 0.04, 0, True),
        (0.031, 0.029, 0.002, 0, False),
        (0.031, 0.01, 0.002, 0, True),
        (0.20, 0, 0.002, 5, True),
        (0, 0, 0.002, 1, True),
        (0, 0, 0.002, 3, False),
        (0, 0.05, 0.002, 0, False),
    ],
)
def test_a_try_fails_only_on_a_loss_that_is_clear_and_matters(blamed, loss, error, points, passes):
    sim = random_game(1, moves=0)
    view = sim.view(sim.game.turn)
    better, made, tried, _ = view.legal
    lesson = Lesson(view.version, better, why(view, better), None)
    trials = [Estimate(better, 0.5, loss, error, points)] * TRIALS

    judged = judge(view, Judged(view.version, made, 0.5, blamed, "slip"), lesson, tried, trials)

    assert (judged.passed, judged.verdict) == (passes, "as_good" if passes else "worse")


def test_tries_are_judged_from_the_position_as_it_was_and_change_nothing(api):
    player, record = api.player(), played_offline(5203)
    id = ok(player.http.post("/records", json=record))["id"]
    until(lambda: not review(player, id)["rough"], COMPILING, every=0.5)
    found, events = review(player, id), player.events(id)
    you, path = player.view(id)["you"], f"/games/{id}/review/tries"
    made = {move["version"]: move for move in found["moves"]}

    def attempt(version, card):
        body = {"version": version, "move": {"type": "play", "card": card}}
        return player.http.post(path, json=body)

    def hand_at(version):
        before = record["events"][:version]
        dealt = next(it["hands"][you] for it in reversed(before) if "hands" in it)
        return set(dealt) - {it.get("card") for it in before if it["type"] == "card_played"}

    others = []
    for lesson in found["lessons"]:
        version = lesson["version"]
        answers = {card: ok(attempt(version, card)) for card in hand_at(version)}
        best, same = (
            answers.pop(lesson["better"]["card"]),
            answers.pop(made[version]["move"]["card"]),
        )
        assert best == {"passed": True, "verdict": "best", "cost": 0, "reason": lesson["why"]}
        assert (same["passed"], same["cost"]) == (False, made[version]["cost"])
        others += answers.values()
    assert "worse" in {it["verdict"] for it in others} <= {"as_good", "worse"}
    assert all(it["passed"] == (it["cost"] == 0) for it in others)

    not_held = next(it["hands"][1 - you][0] for it in record["events"] if "hands" in it)
    assert refusal(attempt(version, not_held)) == (422, "no_such_move")
    assert refusal(attempt(1, not_held)) == (422, "no_lesson")
    body = {"version": version, "move": lesson["better"]}
    assert refusal(api.player().http.post(path, json=body)) == (404, "game_not_found")
    live = f"/games/{player.start()}/review/tries"
    assert refusal(player.http.post(live, json=body)) == (409, "game_not_over")
    assert player.events(id) == events
