from tests.e2e.offline.journey import Journey
from tests.e2e.offline.phones import WebKitPhone


def test_a_carried_game_plays_on_through_faults_and_a_killed_tab(webkit, proxy, api):
    journey = Journey(WebKitPhone(webkit, proxy.url), proxy, api, seed=2, options={})

    journey.play_match(most_faults=4)

    assert journey.faults == 4
