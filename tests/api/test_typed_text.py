import json
from pathlib import Path
from urllib.parse import quote

import pytest

from deste.players.names import normalize_name
from deste.players.pasted import invite_in
from tests.support.api import ok

PASTED = json.loads((Path(__file__).parents[1] / "vectors" / "pasted-invites.json").read_text())


@pytest.mark.parametrize("text", PASTED)
def test_an_invitation_is_found_in_what_a_chat_leaves(text):
    assert invite_in(text) == "7KQ2M9XA"


def test_a_table_is_found_and_joined_by_a_pasted_message(api):
    view, guest = api.player().create("pisti", ["me", "open"]), api.player()

    found = guest.get("/invites/" + quote(f"{view['invite']} see you at 8"))
    message = f"Gel! https://deste.example/j/{view['invite']}?utm_source=chat."
    joined = ok(guest.http.post(f"/games/{view['id']}/join", json={"invite": message}))

    assert (found["id"], joined["you"]) == (view["id"], 1)


@pytest.mark.parametrize("blank", "\u3164\u115f\u1160\uffa0\u2800\U0001d159\u200b\ufeff")
def test_what_draws_nothing_is_no_name_and_no_part_of_one(blank):
    assert normalize_name(blank * 3)[-2:].isdigit()
    assert normalize_name(f"{blank * 40}Ayşe {blank} Nur{blank}") == "Ayşe Nur"


@pytest.mark.parametrize("name", ["한글", "སྒྲོལ་མ", "شب\u200cنم", "👩\u200d👩\u200d👧", "Nguyễn"])
def test_real_names_keep_their_marks_and_joiners(name):
    assert normalize_name(name) == name


def test_marks_cannot_be_stacked_over_the_lines_around_a_name():
    assert normalize_name("x" + "\u0350" * 39) == "x" + "\u0350" * 5


def test_a_generated_name_is_never_crude():
    numbers = {normalize_name(None)[-2:] for _ in range(5000)}

    assert len(numbers) > 80 and not numbers & {"31", "69"}
