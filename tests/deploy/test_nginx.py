"""Real nginx before the shared server: infra/nginx.conf, and the set-ups that hosts write."""

import socket
import ssl
import subprocess
from contextlib import suppress
from pathlib import Path

import httpx
import pytest

from tests.deploy.stack import ROOT
from tests.support.api import Player, ok, refusal
from tests.support.processes import Process, free_port
from tests.support.programs import program
from tests.support.socket import open_socket

_TEMPORARY = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


class Nginx(Process):
    def __init__(self, folder, servers, port):
        self.port = port
        paths = "".join(f"{name}_temp_path {folder / name};" for name in _TEMPORARY)
        (folder / "nginx.conf").write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"user {folder.owner()} {folder.group()};\n"
            f"http {{ access_log off; {paths}\n{servers} }}"
        )
        command = [program("nginx"), "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr"]
        super().__init__(command, folder / "log")

    def ready(self):
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True


def test_the_example_serves_a_live_game_over_https(tmp_path, server):
    certify = "req -x509 -newkey ed25519 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=x"
    openssl = Path(program("nginx")).parents[1] / "bin" / "openssl"
    names = ("-addext", "subjectAltName=IP:127.0.0.1")
    subprocess.run([openssl, *certify.split(), *names], cwd=tmp_path, check=True)
    plain, secure = free_port(), free_port()
    example = (
        (ROOT / "infra" / "nginx.conf")
        .read_text()
        .replace("127.0.0.1:8000", f"127.0.0.1:{server.port}")
        .replace("listen 80;", f"listen 127.0.0.1:{plain};")
        .replace("listen 443 ssl;", f"listen 127.0.0.1:{secure} ssl;")
        .replace("/etc/letsencrypt/live/cards.example.org", str(tmp_path))
    )
    site, trust = f"https://127.0.0.1:{secure}", ssl.create_default_context()
    trust.load_verify_locations(tmp_path / "fullchain.pem")
    browser = {"base_url": f"{site}/api/v1", "headers": {"Origin": site}, "timeout": 10}

    with Nginx(tmp_path, example, secure), httpx.Client(verify=trust, **browser) as http:
        assert httpx.get(f"http://127.0.0.1:{plain}/x").headers["location"] == "https://127.0.0.1/x"
        assert "<title>" in http.get(site).text
        assert "Secure" in http.post("/players").headers["set-cookie"]
        me = Player(http, None, None)
        game = me.create()["id"]
        with me.listen(game, after=1) as frames:
            me.cut(game)
            assert next(frames)["data"]["type"] == "deck_cut"
        page = {"Origin": site, "Cookie": f"deste_token={http.cookies['deste_token']}"}
        with open_socket(me, game, page, {"ssl": trust}) as table:
            assert table.send(type="resign")["events"][-1]["type"] == "game_ended"
        foreign = http.post("/players", headers={"Origin": "https://elsewhere.test"})
        assert refusal(foreign) == (403, "cross_site")


@pytest.mark.parametrize(
    ("setting", "sent"),
    [
        ("proxy_set_header Host $host;", {}),
        ("proxy_set_header Host $http_host;", {}),
        ("proxy_set_header X-Forwarded-Host $host;", {}),
        ("proxy_set_header X-Forwarded-Host $http_host;", {}),
        pytest.param("", {"X-Requested-With": "deste"}, id="the app needs no setting"),
    ],
)
def test_on_plain_http_only_the_sites_own_pages_may_write(tmp_path, server, setting, sent):
    port = free_port()
    site = f"http://127.0.0.1:{port}"
    config = (
        f"server {{ listen 127.0.0.1:{port}; location / {{ proxy_pass {server.url}; {setting} }} }}"
    )

    with Nginx(tmp_path, config, port), httpx.Client(base_url=site, verify=False) as http:
        ok(http.post("/api/v1/players", headers={"Origin": site} | sent))
        for other in ("http://elsewhere.test", f"http://elsewhere.test:{port}", "null"):
            assert http.post("/api/v1/players", headers={"Origin": other}).status_code == 403
        asking = {"Origin": "http://elsewhere.test", "Access-Control-Request-Method": "POST"}
        preflight = http.options("/api/v1/players", headers=asking)
        assert "access-control-allow-origin" not in preflight.headers
