import asyncio
from contextlib import suppress

import pytest

from tests.multiplayer.crowd import Crowd, faults_in
from tests.multiplayer.tables import run_out
from tests.support.processes import Server


@pytest.mark.slow
def test_all_who_stay_finish_a_game_on_two_processes_while_others_vanish(server, tmp_path):
    def hurry(table):
        # Another at the table may have hurried it already.
        with suppress(TypeError):
            run_out(server, table)

    with Server(tmp_path, command="api", redis_url=server.redis_url) as second:
        crowd = Crowd([server.url, second.url], pause=0.2, on_stall=hurry)
        playing = crowd.run(["pisti"] * 8 + ["piles"] * 8, ["pisti", "pisti", "piles"])
        stayers = asyncio.run(asyncio.wait_for(playing, 120))

    assert len(stayers) == 16
    assert faults_in(stayers) == []
    assert "Traceback" not in second.output
