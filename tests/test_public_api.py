import io
import re
from pathlib import Path

import msgspec
import pytest

import deste

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


def test_the_examples_in_the_docs_run_and_every_public_name_is_described(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page, names = PAGE.read_text(), {}

    for example in re.findall(r"```python\n(.*?)```", page.partition("## A client")[0], re.S):
        exec(example, names)

    assert names["report"].verdict == "sound"
    assert [name for name in deste.__all__ if f"`{name}" not in page] == []


@pytest.mark.parametrize(
    ("game", "seats"), [("pisti", ["A", "B"]), ("piles", ["bot:easy", "A", "bot:hard", "B"])]
)
def test_a_local_game_ends_in_a_record_that_verifies(game, seats):
    local = deste.LocalGame(game, seats)
    while local.turn is not None:
        local.play(local.view(local.turn).legal[0])

    [record] = deste.read_records(io.BytesIO(msgspec.json.encode(local.record())))

    assert (deste.verify(record).verdict, record.result) == ("sound", local.result)


def test_a_secret_fixes_the_deal_and_a_refused_move_changes_nothing():
    one, other = (deste.LocalGame("pisti", ["A", "B"], secret="ab" * 32) for _ in range(2))
    before = one.view(one.turn)

    with pytest.raises(deste.Illegal, match="no skipping"):
        one.play(deste.Skip())

    assert one.view(one.turn) == before
    assert other.view(other.turn).hand == before.hand


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: deste.LocalGame("poker", ["A", "B"]), "pisti, piles"),
        (lambda: deste.LocalGame("pisti", ["A", "bot:clever"]), "bot:easy"),
        (lambda: deste.LocalGame("pisti", ["bot:easy"] * 2), "one person"),
        (lambda: deste.LocalGame("pisti", ["A", "B"], secret="x"), "64"),
        (lambda: deste.LocalGame("pisti", ["A", "B"]).view(-1), "no seat -1"),
        (lambda: deste.LocalGame("pisti", ["A", "B"]).play("AS"), "`legal`"),
        (lambda: deste.LocalGame("pisti", ["A", "B"]).record(), "until it is over"),
    ],
)
def test_a_mistake_names_its_cause(attempt, cause):
    with pytest.raises(deste.DesteError, match=cause):
        attempt()
