"""The archive in a real S3 server."""

import gzip
import re

import httpx

from tests.ops.archive.club import Club, archive_all, run
from tests.support.api import refusal
from tests.support.processes import Server, free_port, until
from tests.support.s3 import S3Server


def text_in(s3):
    store = s3.store()
    paths = [it["path"] for page in store.list() for it in page if it["path"].endswith(".gz")]
    return b"".join(gzip.decompress(bytes(store.get(it).bytes())) for it in paths).decode()


def archive_metrics(port):
    text = httpx.get(f"http://127.0.0.1:{port}", verify=False).text
    return {name: float(it) for name, it in re.findall(r"(?m)^deste_archive_(\w+) (.*)", text)}


def test_games_are_archived_read_and_erased_in_s3(tmp_path, api_of):
    port = free_port()
    with (
        S3Server(tmp_path) as s3,
        Server(tmp_path, "--metrics", port, env=s3.credentials) as server,
    ):
        club, env = Club(api_of(server)), s3.credentials
        before = club.seen()

        said = archive_all(server, "--archive", s3.url, env=env)

        assert said == f"Archived 3 games in {s3.url}.\n"
        assert not (server.data / "archive").exists()
        assert club.seen() == before
        assert run("audit", *server.store_flags, env=env).output.endswith("No faults.\n")
        assert "Şule" in text_in(s3)
        assert archive_metrics(port).items() >= {"up": 1, "games": 3}.items()

        assert club.sule.http.delete("/me").is_success
        until(lambda: "erasures_finished" in server.output)

        assert "Şule" not in text_in(s3)
        assert "a former player" in club.ada.http.get(f"/games/{club.shared}/record").text

        s3.kill()

        assert refusal(club.ada.http.get(f"/games/{club.solo}")) == (503, "archive_away")
        assert len(club.ada.get("/me/games")["games"]) == 4
        assert club.ada.move(club.ada.view(club.live))
        assert archive_metrics(port)["up"] == 0
        assert f"Can't read {s3.url}" in server.output
        assert env["AWS_SECRET_ACCESS_KEY"] not in server.output
