from html.parser import HTMLParser

import httpx

from tests.support.api import ok, refusal

UNNAMED = "An invitation to a game of cards"


def preview(server, code, kind="j", **headers):
    found = {}

    class Tags(HTMLParser):
        def handle_starttag(self, tag, attrs):
            assert tag != "b"
            found[dict(attrs).get("property")] = dict(attrs).get("content")

    page = httpx.get(f"{server.url}/{kind}/{code}", headers=headers, verify=False)
    assert page.status_code == 200 and 'id="app"' in page.text
    Tags().feed(page.text.replace("\u2068", "").replace("\u2069", ""))
    return found


def test_an_invitation_has_a_title_and_a_picture_and_its_hosts_name_stays_text(api, server):
    name = '"><b>{game} & Ayşe'
    table = api.player(name).create("pisti", ["me", "open"])

    tags = preview(server, table["invite"])

    assert tags["og:title"] == f"{name} invites you to Pişti"
    assert httpx.get(tags["og:image"], verify=False).headers["content-type"] == "image/jpeg"
    turkish = preview(server, table["invite"], **{"Accept-Language": "tr-TR"})
    assert turkish["og:title"] == f"{name} seni Pişti oynamaya çağırıyor"
    ok(api.player().join(table))
    assert preview(server, table["invite"])["og:title"] == UNNAMED


def test_a_challenge_names_its_player_for_as_long_as_its_link_works(api, server):
    ada = api.player("<b>Ada")
    ada.resign(source := ada.start(seats=["bot:easy", "me"]))
    code = ok(ada.http.post(f"/games/{source}/challenge"))["code"]

    assert preview(server, code, "c")["og:title"] == "<b>Ada challenges you at Pişti"
    assert preview(server, source, "c")["og:title"] == "Can you beat my score?"
    ada.http.delete("/me")
    turkish = preview(server, code, "c", **{"Accept-Language": "tr-TR"})
    assert turkish["og:title"] == "Skorumu geçebilir misin?"


def test_previews_count_against_the_limit_on_guessing_codes(limited, api_of):
    api = api_of(limited)
    code = api.player().create("pisti", ["me", "open"])["invite"]
    client = api.client()

    for _ in range(60):
        wrong = client.get(f"{limited.url}/j/AAAAAAAA").text

    assert UNNAMED in wrong and client.get(f"{limited.url}/j/{code}").text == wrong
    assert refusal(client.get(f"/invites/{code}")) == (429, "rate_limited")
