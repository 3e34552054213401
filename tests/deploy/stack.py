"""docker-compose.yml as plain processes: its own commands, settings, files and health checks.

Only addresses, ports and paths are changed. Each container gets a loopback address of its own.
"""

import itertools
import json
import os
import re
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx

from deste.cli.redis_program import redis_program
from tests.deploy.names import name_server
from tests.support.processes import Process, free_port
from tests.support.programs import program

ROOT = Path(__file__).parents[2]


def compose_file(folder, **env):
    """As Docker Compose reads it, having validated it against its schema. No engine is asked."""
    done = subprocess.run(
        [program("docker-compose"), "-f", ROOT / "docker-compose.yml", "config", "--format=json"],
        env={"DOCKER_HOST": f"unix://{folder}/none", "DOCKER_CONFIG": str(folder)}
        | {"COMPOSE_DISABLE_ENV_FILE": "1"}
        | env,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout)


class Container(Process):
    """Ready once its health check passes."""

    def __init__(self, name, address, command, check, log, env):
        super().__init__(command, log, env)
        self.name, self.address, self._check = name, address, check

    def healthy(self):
        if self._check[0] == "wget":
            # The image has wget, and this machine may not.
            with suppress(httpx.TransportError):
                return httpx.get(self._check[-1], verify=False).is_success
            return False
        return subprocess.run(self._check, env=self.env, capture_output=True).returncode == 0

    def ready(self):
        output = self.log.read_bytes()[self._began_at :]
        return bool(re.search(rb"(?i)ready|serving initial", output)) and self.healthy()


class Stack(ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder = folder
        self._services = compose_file(folder, DESTE_DOMAIN="localhost")["services"]
        self._addresses = (f"127.0.0.{number}" for number in itertools.count(10))
        self.ports = {port: free_port() for port in (80, 443, 2020, 6379, 8000, 9100)}
        self.containers = []
        self.url = f"https://localhost:{self.ports[443]}"
        self.redis_url = f"redis://127.0.0.1:{self.ports[6379]}"

    def up(self):
        self._names = self.enter_context(name_server(lambda: [it.address for it in self.of("api")]))
        self.run("redis").wait()
        for name in ("api", "projector", "bots", "caddy"):
            for _ in range(self._services[name].get("deploy", {}).get("replicas", 1)):
                self.run(name)
        for container in self.containers:
            container.wait()

    def of(self, name):
        return [it for it in self.containers if it.name == name and it.popen.poll() is None]

    def trust(self):
        root = next(self._folder.rglob("root.crt"))
        return ssl.create_default_context(cafile=root)

    def run(self, name):
        service = self._services[name]
        address = "127.0.0.1" if name in ("redis", "caddy") else next(self._addresses)
        home = self._folder / f"{name}-{address}"
        home.mkdir()

        def here(text):
            text = re.sub(r"\b(0\.0\.0\.0|127\.0\.0\.1)\b", address, text)
            text = text.replace("redis://redis:", "redis://127.0.0.1:")
            return re.sub(
                r"\b(2020|6379|8000|9100)\b", lambda it: str(self.ports[int(it[0])]), text
            )

        files = {}
        for volume in service.get("volumes", ()):
            if volume["type"] == "bind":
                files[volume["target"]] = copy = home / Path(volume["source"]).name
                copy.write_text(self._confined(name, here(Path(volume["source"]).read_text())))
        programs = [Path(it).parent for it in (sys.executable, redis_program(), program("caddy"))]
        env = {key: here(value) for key, value in service.get("environment", {}).items()}
        env["PATH"] = os.pathsep.join([*map(str, programs), os.environ["PATH"]])
        if name == "caddy":
            env |= {"XDG_DATA_HOME": str(home), "XDG_CONFIG_HOME": str(home)}
        # The image's own entry point only changes the user.
        words = [it for it in service.get("entrypoint") or () if it != "docker-entrypoint.sh"]
        command = [files.get(word, here(word)) for word in words + service["command"]]
        check = [here(word) for word in service["healthcheck"]["test"][1:]]
        container = Container(name, address, command, check, home / "log", env)
        self.callback(container.spawn().stop)
        self.containers.append(container)
        return container

    def _confined(self, name, text):
        """Keeps a server to loopback, and Caddy to its own authority and our name server."""
        if text.startswith("#!"):
            return text
        if name == "redis":
            return f"{text}\nbind 127.0.0.1\n"
        assert "\n\tadmin off\n\tskip_install_trust\n" in text and "refresh 1s" in text
        ports = f"http_port {self.ports[80]}\nhttps_port {self.ports[443]}"
        text = text.replace("admin off", f"admin off\nlocal_certs\ndefault_bind 127.0.0.1\n{ports}")
        return text.replace("refresh 1s", f"refresh 1s\nresolvers 127.0.0.1:{self._names}")
