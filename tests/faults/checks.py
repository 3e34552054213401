"""The promises. Each check yields its complaints, from reckoning of its own where it can."""

import re
from collections import Counter
from datetime import datetime

import msgspec

from deste.records.record import Record
from deste.records.verify import verify

_EVENT_OF = {
    "cut": "deck_cut",
    "play": "card_played",
    "skip": "turn_skipped",
    "resign": "player_resigned",
}


def no_acknowledged_move_is_lost(evidence):
    for id, account in evidence.ledger.games.items():
        log = evidence.logs.get(id, [])
        places = {command: at for at, (_, _, command) in enumerate(log)}
        for command, sent in account.commands.items():
            at = places.get(command)
            if 200 in sent.answers and (at is None or not _is_logged_at(sent, log, at)):
                found = "nothing" if at is None else log[sent.body.get("version", at) : at + 1]
                yield f"{id}: {sent.body} was acknowledged, but the log has {found}"


def no_move_is_applied_twice_or_after_refusal(evidence):
    for id, log in evidence.logs.items():
        if id not in evidence.ledger.games:
            yield f"{id} is a game that nobody was told of"
            continue
        commands = evidence.ledger.games[id].commands
        for command, times in Counter(command for _, _, command in log if command).items():
            # The server gives an id of its own to a move that it makes when time has run out.
            sent = command in commands and not commands[command].answers - {200}
            if times > 1 or not (sent or command.startswith("timeout...")):
                yield f"{id}: {commands.get(command)} is in the log {times} times"


def there_is_no_gap(evidence):
    for id, log in evidence.logs.items():
        if [place for place, _, _ in log] != [f"{seq + 1}-0" for seq in range(len(log))]:
            yield f"{id}: the log is not numbered 1, 2, 3"
        logged = [(seq, event[0]) for seq, (_, event, _) in enumerate(log, 1)]
        account = evidence.ledger.games.get(id)
        for viewer, frames in account.frames.items() if account and account.finished else ():
            if [(frame["seq"], frame["type"]) for frame in frames] != logged:
                yield f"{id}: viewer {viewer} did not receive each event once and in order"


def every_game_is_finished_and_sound(evidence):
    for id in evidence.ledger.games:
        if id not in evidence.records:
            yield f"{id} never finished: its log ends {evidence.logs.get(id, [])[-2:]}"
        elif (report := verify(msgspec.convert(evidence.records[id], Record))).verdict != "sound":
            yield f"{id}: {report.fault}"


def each_result_is_counted_once(evidence):
    for token, stats in evidence.stats.items():
        seats = {
            id: seat
            for id, account in evidence.ledger.games.items()
            for seat, phone in account.players.items()
            if phone.token == token
        }
        if sorted(evidence.lists[token]) != sorted(seats):
            yield f"A player of {len(seats)} games has {len(evidence.lists[token])} listed"
        records = [evidence.records[id] for id in seats if id in evidence.records]
        for game, told in stats.items():
            due = _stats([record for record in records if record["game"] == game], seats)
            if {name: told[name] for name in due} != due:
                yield f"A player's {game} should be {due}, not {told}"


def rebuilt_projections_equal_live_ones(evidence):
    if not evidence.live:
        yield "There are no projections"
    for key in sorted(evidence.live.keys() | evidence.rebuilt.keys()):
        if evidence.live.get(key) != evidence.rebuilt.get(key):
            yield f"{key} was {evidence.live.get(key)}, and rebuilt is {evidence.rebuilt.get(key)}"


def no_hidden_card_is_sent(evidence):
    for id, record in evidence.records.items():
        shown = evidence.ledger.games[id].shown
        may = {viewer: list(_may_know(record, viewer)) for viewer in {it[0] for it in shown}}
        for viewer, version, cards in shown:
            if leaked := cards - may[viewer][version - 1] - {record["commitment"]}:
                yield f"{id}: viewer {viewer} was sent {sorted(leaked)} at version {version}"


def no_answer_or_log_shows_a_failure(evidence):
    yield from evidence.ledger.violations
    for line in evidence.output.splitlines():
        # The archive is taken away and its disk filled on purpose, but nothing corrupts it.
        excused = '"archive_away"' in line and not re.search("corrupt|differs", line)
        if "Traceback" in line or ('"level": "error"' in line and not excused):
            yield f"A service logged {line}"
        if any(token in line for token in evidence.stats):
            yield f"A service logged a token: {line}"


CHECKS = (
    no_acknowledged_move_is_lost,
    no_move_is_applied_twice_or_after_refusal,
    there_is_no_gap,
    every_game_is_finished_and_sound,
    each_result_is_counted_once,
    rebuilt_projections_equal_live_ones,
    no_hidden_card_is_sent,
    no_answer_or_log_shows_a_failure,
)


def complaints(evidence):
    """Those of each check that has any, by its name."""
    return {check.__name__: found for check in CHECKS if (found := list(check(evidence)))}


def _is_logged_at(sent, log, at):
    """Only somebody's going or returning may lie between a move and the version that it names."""
    body, version = sent.body, sent.body.get("version", at)
    due = [_EVENT_OF[body["type"]], sent.seat]
    due += [body[field] for field in ("entropy", "card", "pile") if body.get(field) is not None]
    between = {event[0] for _, event, _ in log[version:at]}
    in_place = version <= at and between <= {"player_away", "player_returned"}
    return log[at][1][: len(due)] == due and in_place


def _stats(records, seats):
    due = dict.fromkeys(("played", "won", "drawn", "lost", "streak", "best"), 0)
    for record in sorted(records, key=_end):
        winner = record["result"]["winner"]
        won = winner == seats[record["id"]] % 2
        outcome = "drawn" if winner is None else "won" if won else "lost"
        due["played"] += 1
        due[outcome] += 1
        due["streak"] = 0 if outcome == "lost" else due["streak"] + won
        due["best"] = max(due["best"], due["streak"])
    return due


def _end(record):
    return datetime.fromisoformat(record["events"][-1]["at"]), record["id"]


def _may_know(record, viewer):
    """The cards that a viewer has a right to, after each event."""
    known = set()
    for event in record["events"]:
        match event["type"]:
            case "deal_started":
                known = set(event["deck"][3 - event.get("buried", 0) : 4])
            case "hands_dealt" | "castle_built":
                known |= {
                    *event.get("castle", ()),
                    *(() if viewer is None else event["hands"][viewer]),
                }
            case "card_played":
                known.add(event["card"])
            case "pile_taken" if event["seat"] == viewer:
                known.update(event.get("face_down", ()))
            case "castle_scored":
                known.update(card for team in event["teams"] for card in team["forfeits"])
        yield frozenset(known)
