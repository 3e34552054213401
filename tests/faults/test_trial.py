import asyncio
import copy

import pytest

from tests.faults import checks
from tests.faults.archivers import KILLED
from tests.faults.checks import complaints
from tests.faults.sabotage import skip_the_version_check
from tests.faults.trial import trial


def test_every_promise_holds_through_a_short_round_and_every_check_can_fail(tmp_path):
    done, evidence = asyncio.run(trial(tmp_path, seed=1, faults=40))

    assert complaints(evidence) == {}
    assert done.total() == 40 and len(done) >= 23
    assert KILLED in evidence.output and evidence.archived == len(evidence.records)
    assert evidence.ledger.retries[503] and evidence.ledger.mischief["raced"]
    assert evidence.ledger.on_sockets
    assert {check for check, _ in FORGERIES} == set(checks.CHECKS)
    for check, forge in FORGERIES:
        forged = copy.deepcopy(evidence, memo=_phones(evidence))
        forge(forged, _longest(forged))
        assert list(check(forged)), forge.__name__


def test_every_promise_holds_on_a_cluster_that_waits_for_its_replicas(tmp_path):
    done, evidence = asyncio.run(trial(tmp_path, seed=2, faults=22, replicas=True))

    assert complaints(evidence) == {}
    assert done["move slot"] and done["kill redis"] and done["fail over"]


@pytest.mark.timeout(400)
def test_the_harness_fails_when_the_version_check_is_broken(tmp_path):
    _, evidence = asyncio.run(trial(tmp_path, seed=3, faults=20, sabotage=skip_the_version_check))

    assert complaints(evidence).keys() & {
        "no_acknowledged_move_is_lost",
        "no_move_is_applied_twice_or_after_refusal",
    }


def _phones(evidence):
    """They hold sockets, so a copy shares them."""
    return {id(it): it for game in evidence.ledger.games.values() for it in game.players.values()}


def _longest(evidence):
    pisti = [id for id, record in evidence.records.items() if record["game"] == "pisti"]
    return max(pisti, key=lambda id: len(evidence.logs[id]))


def _a_move(log):
    return next(entry for entry in log if entry[1][0] == "card_played" and entry[2])


def _lose_a_move(evidence, id):
    evidence.logs[id].remove(_a_move(evidence.logs[id]))


def _make_a_move_late(evidence, id):
    log = evidence.logs[id]
    log.insert(log.index(move := _a_move(log)), ("", move[1], ""))


def _repeat_a_move(evidence, id):
    evidence.logs[id].append(_a_move(evidence.logs[id]))


def _drop_a_frame(evidence, id):
    del next(iter(evidence.ledger.games[id].frames.values()))[3]


def _leave_a_game_unfinished(evidence, id):
    del evidence.records[id]


def _count_a_win_twice(evidence, _):
    next(iter(evidence.stats.values()))["pisti"]["won"] += 1


def _keep_a_stale_state(evidence, _):
    evidence.live[next(iter(evidence.live))] = b"stale"


def _show_the_other_hand(evidence, id):
    dealt = next(it for it in evidence.records[id]["events"] if it["type"] == "hands_dealt")
    evidence.ledger.games[id].show(0, dealt["seq"], f'{{"hint": "{dealt["hands"][1][0]}"}}')


def _show_the_secret(evidence, id):
    evidence.ledger.games[id].show(0, 1, f'{{"seed": "{evidence.records[id]["secret"]}"}}')


def _log_a_token(evidence, _):
    evidence.output += f'\n{{"token": "{next(iter(evidence.stats))}"}}'


FORGERIES = (
    (checks.no_acknowledged_move_is_lost, _lose_a_move),
    (checks.no_acknowledged_move_is_lost, _make_a_move_late),
    (checks.no_move_is_applied_twice_or_after_refusal, _repeat_a_move),
    (checks.there_is_no_gap, _lose_a_move),
    (checks.there_is_no_gap, _drop_a_frame),
    (checks.every_game_is_finished_and_sound, _leave_a_game_unfinished),
    (checks.each_result_is_counted_once, _count_a_win_twice),
    (checks.rebuilt_projections_equal_live_ones, _keep_a_stale_state),
    (checks.no_hidden_card_is_sent, _show_the_other_hand),
    (checks.no_hidden_card_is_sent, _show_the_secret),
    (checks.no_answer_or_log_shows_a_failure, _log_a_token),
)
