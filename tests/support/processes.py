"""Real servers for tests: `deste` commands and Redis, on free loopback ports."""

import os
import signal
import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import redis

from deste.cli.embedded import SETTINGS, EmbeddedRedis
from deste.cli.redis_program import REPAIR_SCRIPT, path_with, redis_program

DESTE = [sys.executable, "-m", "deste"]
TIMEOUT = 60

_ports = iter(range(20_000 + os.getpid() * 37 % 9_000, 32_000))


def free_port():
    """Below the range of outgoing connections, so that it stays free while its server restarts."""
    for port in _ports:
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise RuntimeError("No free port")


def until(condition, timeout=TIMEOUT, every=0.03):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {timeout} s for {condition}"
        time.sleep(every)
    return value


def deste(*args, **options):
    """Runs a command to its end."""
    command = [*DESTE, *map(str, args)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)


class Process:
    def __init__(self, command, log, env=None, cwd=None):
        self.command = [str(word) for word in command]
        self.log = log
        self.cwd = cwd or log.parent
        self.env = os.environ | (env or {})
        self.popen = None

    def spawn(self):
        self.log.parent.mkdir(parents=True, exist_ok=True)
        with self.log.open("ab") as output:
            self._began_at = output.tell()
            self.popen = subprocess.Popen(
                self.command, stdout=output, stderr=output, env=self.env, cwd=self.cwd
            )
        return self

    def start(self):
        return self.spawn().wait()

    def wait(self):
        def ready():
            assert self.popen.poll() is None, self.output
            return self.ready()

        until(ready)
        return self

    def ready(self):
        return b" ready" in self.log.read_bytes()[self._began_at :]

    @property
    def output(self):
        return self.log.read_text()

    def kill(self):
        self.popen.kill()
        self.popen.wait()

    def stop(self):
        if self.popen and self.popen.poll() is None:
            self.popen.send_signal(signal.SIGCONT)
            self.popen.terminate()
            try:
                self.popen.wait(30)
            finally:
                self.kill()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.stop()
            raise

    def __exit__(self, *_):
        self.stop()


class Service(Process):
    """`deste projector` or `deste bots`."""

    def __init__(self, name, folder, redis_url, *args):
        super().__init__([*DESTE, name, "--redis", redis_url, *args], folder / f"{name}.log")


class Server(Process):
    """`deste serve` with its data in `folder`, or with `command="api"` the API alone."""

    def __init__(self, folder, *args, redis_url=None, command="serve", limits=False, env=None):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.data = folder / "data"
        self.redis_url = redis_url or EmbeddedRedis(self.data).url
        self.store_flags = ["--redis", redis_url] if redis_url else ["--data", str(self.data)]
        super().__init__(
            [*DESTE, command, "--port", self.port, *self.store_flags, *args],
            folder / f"{command}-{self.port}.log",
            {"DESTE_RATE_LIMIT": "on" if limits else "off", "DESTE_KEEP_BACKUPS": "0"}
            | (env or {}),
        )

    def ready(self):
        with suppress(httpx.TransportError):
            return super().ready() and httpx.get(f"{self.url}/healthz", verify=False).is_success

    def redis(self):
        client = redis.Redis.from_url(self.redis_url, protocol=2)
        if not client.info("cluster")["cluster_enabled"]:
            return client
        client.close()
        return _WholeCluster.from_url(self.redis_url, protocol=2)


class _WholeCluster(redis.RedisCluster):
    def keys(self, pattern="*"):
        return list(self.scan_iter(pattern, count=1000))


class RedisServer(Process):
    """A Redis of the test's own, set as Deste's is unless `flags` say otherwise."""

    def __init__(self, folder, *flags, cwd=None):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        settings = [word for name, value in SETTINGS.items() for word in (f"--{name}", value)]
        program = redis_program()
        super().__init__(
            [REPAIR_SCRIPT, program, "--bind", "127.0.0.1", "--port", self.port, *settings, *flags],
            folder / f"redis-{self.port}" / "redis.log",
            path_with(program),
            cwd,
        )

    def client(self):
        return redis.Redis(port=self.port, host="127.0.0.1", protocol=2, retry=None)

    def ready(self):
        with suppress(redis.RedisError), self.client() as client:
            return b"Ready to accept" in self.log.read_bytes()[self._began_at :] and client.ping()
