from tests.support.api import ok

SETTINGS = {"game": "pisti", "seats": ["me", "bot:easy"]}


def test_one_request_gives_a_player_and_a_signed_commitment_to_cut_against(api):
    answer = api.client().post("/players/first-game", json=SETTINGS)
    first = ok(answer)
    player, game = api.holder(first["player"]["token"]), first["game"]

    assert answer.cookies["deste_token"] == player.token
    assert (game["status"], game["table"]) == ("cutting", None)
    assert game["commitment_signature"]["key"] == player.get("/server")["key"]
    assert player.cut(game["id"])["status"] == "playing"


def test_a_device_that_has_only_its_cookie_keeps_its_player(api):
    cookie = {"Cookie": f"deste_token={api.player().token}"}

    answer = api.client().post("/players/first-game", json=SETTINGS, headers=cookie)

    assert (answer.status_code, answer.json()["code"]) == (409, "already_a_player")
    assert "set-cookie" not in answer.headers
