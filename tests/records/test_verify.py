import json

import pytest
from click.testing import CliRunner

from deste.cli.verify import verify
from deste.domain.commands import CallOff, Cut, Leave, Resign, SeatBot, Sit, TakeHint
from deste.domain.events import Human, Open
from tests.records.records import (
    computer_moves,
    finished,
    play,
    saved,
    simulated,
    verdict_on,
    written,
)
from tests.support.games import VARIANTS, SimulatedGame, random_game


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=None, **files):
        for name, record in files.items():
            (tmp_path / name).write_text(record if isinstance(record, str) else json.dumps(record))
        return CliRunner().invoke(verify, [*arguments, *files], input=stdin, catch_exceptions=False)

    return run


def with_a_wrong_score():
    record = json.loads(saved())
    record["result"]["scores"][0] += 1
    return record


def by_another_engine():
    record = json.loads(saved())
    next(event for event in record["events"] if "engine" in event)["engine"] = "from-the-future"
    return record


@pytest.mark.parametrize(("game", "seats", "options"), VARIANTS)
def test_a_game_with_any_options_is_sound(game, seats, options):
    assert verdict_on(written(random_game(5, game, seats, options))).verdict == "sound"


def test_a_game_with_comings_goings_a_hint_a_late_turn_and_a_resignation_is_sound():
    table = SimulatedGame(
        "pisti", [Human("Ada", "a"), Open(), Open(), Open()], invite="ABC", clock=30
    )
    table.do(1, Sit("b", "Bo"))
    table.do(1, Cut("gone"))
    table.do(1, Leave())
    table.do(2, Sit("c", "Cem"))
    table.do(0, SeatBot(1, "easy"))
    table.do(0, SeatBot(3, "medium"))
    play(table.cut(), moves=5)
    while table.game.turn != 0:
        play(table, moves=table.game.moves + 1)
    table.do(0, TakeHint(table.view(0).legal[0]))
    computer_moves(table)
    table.do(2, Resign())
    record = written(table)

    assert verdict_on(record).verdict == "sound"
    assert record["cuts"] == ["cut0", "cut2"]
    assert not {"player", "invite"} & set(json.dumps(record).split('"'))


@pytest.mark.parametrize(("game", "seats"), [("pisti", 2), ("piles", 4)])
def test_the_moves_of_a_level_that_remembers_earlier_events_are_made_again(game, seats):
    table = play(simulated(4, game, ["Ada"] + ["bot:hard"] * (seats - 1)).cut(), moves=12)
    table.do(0, Resign())

    report = verdict_on(written(table))

    assert report.verdict == "sound"
    assert report.checked[-1].detail.startswith(f"{12 - 12 // seats} computer moves")


def test_a_game_that_was_called_off_claims_no_check_of_a_deal():
    table = simulated(1)
    table.do(0, CallOff())

    report = verdict_on(written(table))

    assert report.verdict == "sound"
    assert [finding.code for finding in report.checked] == ["commitment", "rules", "result"]


def test_a_sound_record_exits_0_and_lists_what_was_checked(run):
    result = run(game=saved())

    assert result.exit_code == 0
    assert result.output.splitlines()[0].endswith(": lawful, but of unknown origin")
    assert "48 moves" in result.output
    assert "24 computer moves came out the same" in result.output


def test_an_altered_record_exits_1_and_names_the_fault(run):
    record = json.loads(saved())
    deck = record["events"][2]["deck"]
    deck[17], deck[18] = deck[18], deck[17]

    result = run(game=record)

    assert result.exit_code == 1
    assert f'Event 3: in `deal_started`, `deck[17]` is "{deck[17]}"' in result.output
    assert f'give "{deck[18]}"' in result.output


def test_a_move_by_an_unknown_engine_is_not_checked_and_never_sound(run):
    result = run(game=by_another_engine())

    assert result.exit_code == 3
    assert "sound" not in result.output
    assert "NOT checked: 1 move by easy of unknown engine 'from-the-future'" in result.output
    assert "23 computer moves came out the same" in result.output


def test_a_missing_file_or_a_folder_exits_2(run):
    assert (result := run("nowhere.json")).exit_code == 2
    assert "No such file" in result.output
    assert run(".").exit_code == 2


def test_several_files_are_all_checked_and_the_gravest_verdict_is_the_exit_code(run):
    result = run(a=saved(), b="{", c=with_a_wrong_score(), d=by_another_engine())

    assert result.exit_code == 1
    assert result.output.endswith(
        "1 unsound; 1 unreadable; 1 not fully checked; 1 lawful, but of unknown origin.\n"
    )
    assert run(a=saved(), b="{", d=by_another_engine()).exit_code == 2


@pytest.mark.parametrize("arguments", [(), ("-",)])
def test_standard_input_is_read(run, arguments):
    assert run(*arguments, stdin=saved().encode("utf-16")).exit_code == 0


def test_json_gives_one_line_for_each_record(run):
    result = run("--json", all=[finished(2), with_a_wrong_score()])

    sound, unsound = map(json.loads, result.output.splitlines())
    assert (sound["file"], sound["verdict"], sound["fault"]) == ("all", "sound", None)
    assert (unsound["verdict"], unsound["fault"]["code"]) == ("unsound", "result")


def test_a_record_cannot_send_control_codes_to_the_terminal(run):
    record = json.loads(saved())
    record["id"] = record["events"][0]["id"] = "\x1b[2J\rx: sound\n"
    record["secret"] = "0" * 64

    output = run(game=record).output

    assert output.startswith(r"game, game \x1b[2J\rx: sound\n: unsound")
