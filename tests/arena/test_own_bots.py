import re
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from deste.cli import main

BOTS = """
import os, random, sys
import deste

calls = []

def medium(view, events, seed):
    calls.append((view, list(events)))
    move = deste.ask_bot("medium", view, events, seed)
    events.clear()
    view.options.clear()
    return move

def chancy(view, events, seed):
    return random.Random(seed).choice(view.legal)

def raises(view, events, seed):
    return 1 / 0

def exits(view, events, seed):
    sys.exit(0)

def dies(view, events, seed):
    os._exit(1)

def skips(view, events, seed):
    return deste.Skip()

def forgets(view, events, seed):
    pass

def short(view):
    pass
"""


@pytest.fixture(autouse=True)
def own_folder(tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(BOTS)
    (tmp_path / "needy.py").write_text("import not_installed")
    (tmp_path / "broken.py").write_text("def choose(:")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("mine", None)


def arena(line, cores=1):
    return CliRunner().invoke(main, ["arena", *line.split(), "--cores", str(cores)])


def test_an_own_bot_gets_what_ours_get_and_can_change_none_of_it():
    result = arena("pisti mine:medium medium --games 8")

    assert "margin +0.00 points (95%: +0.00 to +0.00)" in result.output
    view, events = sys.modules["mine"].calls[0]
    assert [event.seq for event in events] == list(range(1, view.version + 1))
    assert set(re.findall(r"'([2-9TJQKA][SHDC])'", repr(events))) == {*view.hand, *view.table.seen}


def test_it_plays_the_same_games_on_two_cores():
    one, two = (arena("piles greedy mine:chancy --games 10", cores).output for cores in (1, 2))

    assert "10 games" in one and one.splitlines()[:3] == two.splitlines()[:3]


def test_the_example_beats_random_play(monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])

    output = arena("pisti examples.bot:choose random --games 100").output

    assert float(re.search(r"95%: (\S+)", output)[1]) > 0.5


@pytest.mark.parametrize(
    ("bot", "cores", "complaint"),
    [
        ("absent.bot:choose", 2, "There is no module absent.bot"),
        ("needy:choose", 2, "No module named 'not_installed'"),
        ("broken:choose", 2, "SyntaxError"),
        ("mine.py:chancy", 2, "is not module:function"),
        (":", 2, "is not module:function"),
        ("mine:absent", 2, "has no function absent"),
        ("mine:short", 2, "must take (view, events, seed)"),
        ("mine:skips", 1, "gave Skip() in seat"),
        ("mine:forgets", 1, "gave None in seat"),
        ("mine:exits", 1, "SystemExit"),
        ("mine:raises", 2, "in raises\n    return 1 / 0"),
        ("mine:dies", 2, "A process died"),
    ],
)
def test_a_mistake_is_named(bot, cores, complaint):
    result = arena(f"pisti {bot} easy --games 4", cores)

    assert result.exit_code == 1 and complaint in result.output
    assert "own_bots.py" not in result.output and "importlib" not in result.output
