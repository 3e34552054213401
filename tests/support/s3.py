"""An S3 server for tests: SeaweedFS on loopback, with made-up keys and no telemetry."""

import json
from contextlib import suppress

import httpx
from obstore.store import S3Store

from tests.support.processes import Process, free_port
from tests.support.programs import program

_KEY, _SECRET, _BUCKET = "test-key", "test-secret", "old-games"


class S3Server(Process):
    """Give `credentials` as variables to every command that is to reach `url`."""

    def __init__(self, folder):
        folder = folder / "s3"
        folder.mkdir()
        ports = {
            f"{part}.port{kind}": free_port()
            for part in ("master", "volume", "filer", "s3")
            for kind in ("", ".grpc")
        }
        self.url = f"s3://{_BUCKET}/deste"
        self._filer = f"http://127.0.0.1:{ports['filer.port']}"
        self._endpoint = f"http://127.0.0.1:{ports['s3.port']}"
        self.credentials = {
            "AWS_ACCESS_KEY_ID": _KEY,
            "AWS_SECRET_ACCESS_KEY": _SECRET,
            "AWS_ENDPOINT": self._endpoint,
            "AWS_REGION": "us-east-1",
        }
        user = {
            "name": "test",
            "credentials": [{"accessKey": _KEY, "secretKey": _SECRET}],
            "actions": ["Admin", "Read", "Write", "List"],
        }
        (folder / "users.json").write_text(json.dumps({"identities": [user]}))
        settings = ports | {
            "dir": folder,
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "master.telemetry": "false",
            "master.electionTimeout": "300ms",
            "master.heartbeatInterval": "100ms",
            "master.volumeSizeLimitMB": 16,
            "volume.max": 32,
            "volume.minFreeSpace": 0,
            "volume.preStopSeconds": 0,
            "filer.localSocket": "filer.sock",
            "s3": "true",
            "s3.config": "users.json",
            "s3.localSocket": "s3.sock",
            "s3.port.iceberg": 0,
        }
        flags = [f"-{name}={value}" for name, value in settings.items()]
        super().__init__([program("weed"), "server", *flags], folder / "weed.log")

    def store(self):
        return S3Store.from_url(
            self.url,
            access_key_id=_KEY,
            secret_access_key=_SECRET,
            endpoint=self._endpoint,
            client_options={"allow_http": True},
            retry_config={"max_retries": 0},
        )

    def ready(self):
        with suppress(Exception):
            httpx.post(f"{self._filer}/buckets/{_BUCKET}/", verify=False)
            self.store().put("ready", b"yes")
            self.store().delete("ready")
            return True

    def stop(self):
        if self.popen:
            self.kill()
