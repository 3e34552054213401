import asyncio
import json
import re
import signal
import subprocess
import threading

import httpx
import redis

from deste.cli.embedded import SETTINGS
from tests.deploy.stack import ROOT, Stack, compose_file
from tests.faults.checks import complaints
from tests.faults.crowd import TRANSPORTS, Crowd
from tests.faults.evidence import gather
from tests.support.api import ok
from tests.support.processes import until
from tests.support.programs import program


def test_the_compose_file_is_valid_and_opens_only_caddy(tmp_path):
    file = compose_file(tmp_path, DESTE_DOMAIN="cards.example.org")
    services = file["services"]

    assert services.keys() == {"redis", "api", "projector", "bots", "caddy"}
    assert [name for name, it in services.items() if "ports" in it] == ["caddy"]
    assert services["caddy"]["environment"] == {"DESTE_DOMAIN": "cards.example.org"}
    assert all(file["networks"][name]["internal"] for name in services["redis"]["networks"])
    kept = [it["target"] for it in services["redis"]["volumes"] if it["type"] == "volume"]
    assert kept == ["/data"]
    for it in map(services.get, ("api", "projector", "bots")):
        archive = f"/home/deste/{it['environment']['DESTE_ARCHIVE']}"
        assert {"archive": archive}.items() <= {
            v["source"]: v["target"] for v in it["volumes"]
        }.items()
    users = re.findall(r"(?m)^USER (\S+)", (ROOT / "infra" / "Dockerfile").read_text())
    assert int(users[-1]) > 0


def test_the_caddyfile_serves_the_one_domain_over_https(tmp_path):
    adapted = subprocess.run(
        [program("caddy"), "adapt", "--config", ROOT / "infra" / "Caddyfile"],
        env={"DESTE_DOMAIN": "cards.example.org", "HOME": str(tmp_path)},
        capture_output=True,
        check=True,
    )

    servers = json.loads(adapted.stdout)["apps"]["http"]["servers"].values()
    hosts = {it["listen"][0]: it["routes"][0]["match"][0]["host"] for it in servers}
    assert hosts == {":443": ["cards.example.org"], "127.0.0.1:2020": ["127.0.0.1"]}


def test_its_commands_and_files_run_as_plain_processes(tmp_path):
    with Stack(tmp_path) as stack:
        stack.up()
        with httpx.Client(base_url=stack.url, verify=until(lambda: _trust(stack))) as http:
            _serves_the_app_over_https_and_no_metrics(stack, http)
            asyncio.run(_nobody_notices_a_rolling_restart(stack))
            _logs_no_key_and_turns_unhealthy_without_redis(stack, http)


def _trust(stack):
    try:
        httpx.get(stack.url, verify=(trust := stack.trust()))
    except (StopIteration, OSError, httpx.TransportError):
        return None
    return trust


def _serves_the_app_over_https_and_no_metrics(stack, http):
    assert "<title>" in http.get("/").text
    assert "deste_up" not in http.get("/metrics").text
    plain = httpx.get(f"http://localhost:{stack.ports[80]}/history")
    assert plain.headers["location"].startswith("https://localhost")
    with redis.Redis.from_url(stack.redis_url, decode_responses=True) as client:
        assert client.config_get(*SETTINGS) == SETTINGS


# A stopping API closes its sockets without waiting, and what crosses the close is sent again.
_SOCKETS_CLOSED = {
    "close code 1012",
    "close code 1006",
    "ConnectionResetError",
    "ClientConnectionResetError",
    "WSServerHandshakeError",
}


async def _nobody_notices_a_rolling_restart(stack):
    """The order of infra/roll. A request that fails or is slow would count as a stumble."""
    async with Crowd(
        [stack.url], 1, tables=3, seconds=60, ssl=stack.trust(), transports=TRANSPORTS
    ) as crowd:
        for name in ("projector", "bots", "api"):
            old = stack.of(name)
            for new in [stack.run(name) for _ in old]:
                await asyncio.to_thread(new.wait)
            for container in old:
                assert await crowd.moves_on(10), crowd.ledger.violations
                await asyncio.to_thread(container.stop)
                assert container.popen.returncode == 0
        assert await crowd.moves_on(10), crowd.ledger.violations
        await crowd.finish()
        logs = [it.log for it in stack.containers if it.name != "caddy"]
        assert complaints(await gather(crowd, stack.redis_url, logs)) == {}
        assert crowd.ledger.on_sockets
        assert crowd.ledger.retries.keys() <= _SOCKETS_CLOSED


def _logs_no_key_and_turns_unhealthy_without_redis(stack, http):
    token = ok(http.post("/api/v1/players"))["token"]
    (caddy,), (store,), (projector,) = (stack.of(it) for it in ("caddy", "redis", "projector"))
    store.stop()
    assert not store.healthy() and not projector.healthy()

    # The APIs die holding a request that Caddy may not send again, so it fails, and is logged.
    apis = stack.of("api")
    for api in apis:
        api.popen.send_signal(signal.SIGSTOP)
    threading.Timer(0.5, lambda: [api.popen.kill() for api in apis]).start()
    failed = http.post("/api/v1/devices?key=sesame", headers={"X-Secret": token}, timeout=60)

    assert failed.is_server_error
    until(lambda: '"logger":"http.log.error' in caddy.output)
    assert "sesame" not in caddy.output and token not in caddy.output
