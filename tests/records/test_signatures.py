import base64
import json
from functools import cache

import msgspec
import pytest
import rfc8785
from click.testing import CliRunner
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from deste.cli.verify import verify
from deste.eventlog.key_pairs import KeysMade, base64url
from deste.records.file import parse
from deste.records.signing import signed, signer_of
from deste.records.verify import verify_document
from tests.records.alterations import leaves
from tests.records.records import finished, played_offline, saved, verdict_on
from tests.support.api import ok
from tests.support.processes import Server, deste, until


def key_pair(byte):
    secret = bytes([byte]) * 32
    public = Ed25519PrivateKey.from_private_bytes(secret).public_key().public_bytes_raw()
    return KeysMade(base64url(public), base64url(secret))


OURS, FORGERS = key_pair(1), key_pair(2)


@cache
def signed_text(keys=OURS):
    return msgspec.json.encode(signed(parse(json.loads(saved())), keys)).decode()


def run(text, *flags):
    result = CliRunner().invoke(verify, flags, input=text, catch_exceptions=False)
    return result.exit_code, result.output


def test_only_the_given_key_makes_a_game_one_that_was_played_on_this_server():
    code, output = run(signed_text(), "--key", OURS.public)
    assert code == 0 and ": played on this server\n" in output

    code, output = run(signed_text(FORGERS))
    assert code == 0 and ": lawful, but of unknown origin\n" in output


@pytest.mark.parametrize(
    ("text", "says"), [(saved, "has no signature"), (lambda: signed_text(FORGERS), "another key")]
)
def test_a_missing_or_foreign_signature_exits_1_when_a_key_is_required(text, says):
    code, output = run(text(), "--key", OURS.public)

    assert code == 1 and says in output


@pytest.mark.parametrize("key", ["", "abc", "ş" * 43])
def test_what_is_no_key_is_refused_before_any_verdict(key):
    code, output = run(signed_text(), "--key", key)

    assert code == 2 and "43 characters" in output


def test_any_change_to_a_signed_record_is_found():
    record = json.loads(signed_text())
    for path, value in list(leaves(record)):
        inner = record
        for step in path[:-1]:
            inner = inner[step]
        if path != ("format",):
            inner[path[-1]] = value + " " if isinstance(value, str) else 77
            assert verify_document(record).fault.code == "signature", path
            inner[path[-1]] = value
    signature = record["signature"]
    for change in (
        {"note": "hello"},
        {"signature": None},
        {"signature": signature | {"by": "Ada"}},
        {"signature": signature | {"value": signature["value"][:-1] + "B"}},
        {"id": 2**70},
    ):
        assert verify_document(record | change).fault.code == "signature", change
    assert verdict_on(record | {"cuts": ["x"]}).fault.code == "signature"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_any_way_of_saving_a_signed_record_passes(encoding):
    record = json.loads(signed_text()) | {"witness": {"cut": "mine"}}
    text = json.dumps(record, indent=3, sort_keys=True, ensure_ascii=encoding == "utf-32")

    assert run(text.replace("\n", "\r\n").encode(encoding), "--key", OURS.public)[0] == 0


def test_a_name_of_any_characters_is_signed_in_its_canonical_form():
    name = "".join(map(chr, range(0x300))) + "\u2028\u2029\ufeff\uffff🃏"
    record = signed(parse(finished(1, seats=(name, "bot:easy"))), OURS)

    assert signer_of(json.loads(msgspec.json.encode(record))) == OURS.public


def test_a_known_engine_at_a_level_that_it_never_plays_is_unsound():
    code, output = run(saved().replace("thumb-1", "search-1"))

    assert code == 1 and "search-1 never plays the easy level" in output


def test_the_commitment_is_signed_before_the_cut_and_the_record_after_the_game(api):
    key = ok(api.client().get("/server"))["key"]
    host, guest = api.player(), api.player()
    created = host.create(seats=["me", "open"])
    game = created["id"]
    shown = {"format": "deste-commitment", "id": game, "commitment": created["commitment"]}

    for view in (created, ok(guest.join(created)), host.view(game)):
        signature = view["commitment_signature"]
        assert signature["key"] == key
        Ed25519PublicKey.from_public_bytes(base64.urlsafe_b64decode(key + "=")).verify(
            base64.urlsafe_b64decode(signature["value"] + "=="), rfc8785.dumps(shown)
        )
    host.cut(game)
    guest.cut(game)
    assert "commitment_signature" not in host.view(game)
    host.resign(game)
    assert verify_document(guest.get(f"/games/{game}/record"), key).played_here


def test_an_upload_is_signed_only_as_received(api):
    player, record = api.player(), played_offline(4000)
    ok(player.http.post("/records", json=record))

    text = player.http.get(f"/games/{record['id']}/record").text
    code, output = run(text, "--key", player.get("/server")["key"])

    assert code == 0 and "of unknown origin" in output and "signed as received" in output


def test_a_backup_carries_the_key_to_a_server_that_had_made_its_own(own_server, api_of, tmp_path):
    key = ok(api_of(own_server).client().get("/server"))["key"]
    assert deste("backup", tmp_path / "backup", *own_server.store_flags).returncode == 0

    with Server(
        tmp_path / "other", "--name", "Kahvehane", "--contact", "host@example.org"
    ) as other:
        client = api_of(other).client()
        before = ok(client.get("/server"))
        restored = deste("restore", tmp_path / "backup", *other.store_flags)

        assert restored.returncode == 0, restored.stderr
        assert before["key"] != key
        after = {"key": key, "name": "Kahvehane", "contact": "host@example.org"}
        # A server that saw the restore under way refuses requests until its next check.
        until(lambda: client.get("/server").is_success)
        assert ok(client.get("/server")) == after
