import pytest

from tests.support.api import ok, refusal


def link(api, code, device=None):
    return (device.http if device else api.client()).post("/devices", json={"code": code})


def games_of(player):
    return {game["id"] for game in player.get("/me/games")["games"]}


def test_a_player_needs_no_body_and_a_browser_needs_only_the_cookie(api):
    browser = api.client()

    made = browser.post("/players")

    assert made.status_code == 201
    assert "httponly" in made.headers["set-cookie"].lower()
    assert ok(browser.get("/me"))["id"] == made.json()["id"]


@pytest.mark.parametrize(
    ("given", "kept"),
    [
        ("Işıl İnce", "Işıl İnce"),
        ("<b>=1+1</b>", "<b>=1+1</b>"),
        ("  two\r\nlines\x00\x1b ", "two lines"),
        ("\u202eمريم", "مريم"),
        ("👩\u200d🔬 明", "👩\u200d🔬 明"),
    ],
)
def test_a_name_is_kept_as_text(api, given, kept):
    me = api.player(given)

    assert me.create()["seats"][0]["name"] == kept
    assert ok(me.http.patch("/me", json={"name": given + "!"}))["name"].endswith("!")


def test_a_name_that_is_too_long_is_refused_and_a_blank_one_is_filled_in(api):
    assert refusal(api.client().post("/players", json={"name": "x" * 41})) == (400, "malformed")
    assert api.player("\u200b ").get("/me")["name"][0].isalpha()


def test_linking_makes_one_player_with_the_games_of_both(api):
    phone, tablet, rival = api.player("Phone"), api.player("Tablet"), api.player()
    for winner in (phone, tablet, phone):
        view = winner.create(seats=["me", "open"])
        ok(rival.join(view))
        rival.resign(view["id"])
    unfinished = tablet.start()
    both = games_of(phone) | games_of(tablet)
    code = ok(phone.http.post("/me/links"))["code"]

    linked = api.holder(ok(link(api, f" {code[:4].lower()}-{code[4:]} ", tablet))["token"])

    for device in (phone, tablet, linked):
        me = device.get("/me")
        assert (me["id"], me["name"], me["stats"]["pisti"]["streak"]) == (phone.id, "Phone", 3)
        assert games_of(device) == both
    assert phone.play_out(unfinished)["result"]
    assert refusal(link(api, code)) == (404, "code_unknown")


def test_a_link_code_runs_out(api, server):
    ok(api.player().http.post("/me/links"))

    lives = [server.redis().ttl(key) for key in server.redis().keys("deste:link:*")]

    assert lives
    assert all(0 < life <= 600 for life in lives)


def test_only_the_latest_recovery_key_brings_a_player_back(api):
    me = api.player()
    game = me.start()
    old, new = (ok(me.http.post("/me/recovery-key"))["key"] for _ in range(2))

    assert refusal(link(api, old)) == (404, "code_unknown")
    for typed in (new, new.lower().replace("-", " ").replace("0", "o")):
        assert games_of(api.holder(ok(link(api, typed))["token"])) == {game}


def test_no_token_or_key_is_stored_or_logged(own_server, api_of):
    me = api_of(own_server).player()
    key = ok(me.http.post("/me/recovery-key"))["key"].replace("-", "")
    code = ok(me.http.post("/me/links"))["code"]

    files = [path for path in own_server.data.rglob("*") if path.is_file()]
    written = b"".join(path.read_bytes() for path in [*files, own_server.log]).upper()

    assert me.id.upper().encode() in written
    for secret in (me.token[20:], key[20:], code):
        assert secret.upper().encode() not in written
