"""A server with some of every kind of game, and what its players can see of them."""

import gzip
import itertools
import uuid

from click.testing import CliRunner

from deste.cli import main
from tests.records.records import played_offline
from tests.support.api import ok, play_together

_seeds = itertools.count(7100)


def run(*args, **options):
    return CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False, **options)


def archive_all(server, *flags, **options):
    done = run("archive", "--older-than", 0, *server.store_flags, *flags, **options)
    assert done.exit_code == 0, done.output
    return done.output


def segments_in(folder):
    return sorted(folder.rglob("*.jsonl.gz*"))


def text_in(folder):
    return b"".join(gzip.decompress(file.read_bytes()) for file in segments_in(folder)).decode()


class Club:
    def __init__(self, api):
        self.api = api
        self.ada, self.sule = api.player("Ada"), api.player("Şule")
        self.request = {"game": "pisti", "seats": ["me", "bot:easy"]}
        self.solo = ok(self.create_again())["id"]
        self.command = {"id": uuid.uuid4().hex, "type": "cut", "entropy": "abc"}
        ok(self.command_again())
        self.ada.play_out(self.solo)
        view = self.ada.create(seats=["me", "open"])
        self.shared, self.invite = view["id"], view["invite"]
        ok(self.sule.join(view))
        for player in (self.ada, self.sule):
            player.cut(self.shared)
        play_together(self.shared, [self.ada, self.sule])
        self.key = ok(self.sule.http.put(f"/games/{self.shared}/share"))["key"]
        self.record = played_offline(next(_seeds))
        self.uploaded = ok(self.ada.http.post("/records", json=self.record))["id"]
        self.live = self.ada.start("piles")
        self.ada.await_turn(self.live)
        self.finished = [self.solo, self.shared, self.uploaded]
        self.ada.get("/me/games")

    def create_again(self):
        return self.ada.http.post("/games", json=self.request, headers={"Idempotency-Key": "one"})

    def command_again(self):
        return self.ada.http.post(f"/games/{self.solo}/commands", json=self.command)

    def seen(self, api=None):
        api = api or self.api
        ada, stranger = api.holder(self.ada.token), api.client()
        paths = ["/me", "/me/games", "/me/games?outcome=won", "/me/export"]
        for id in self.finished:
            paths += [f"/games/{id}{it}" for it in ("", "/events", "/record", "/moves.csv")]
            paths += [f"/games/{id}/events?after=7", f"/games/{id}/events?after=999"]
        answers = {path: ada.http.get(path) for path in paths}
        answers["tally"] = ada.http.get(f"/games/{self.shared}/tally")
        for path in (f"/games/{self.shared}/record?key={self.key}", f"/invites/{self.invite}"):
            answers[path] = stranger.get(path)
        assert all(it.status_code < 500 for it in answers.values())
        return {path: (it.status_code, it.text) for path, it in answers.items()}
