"""A push service on loopback that is also the browser: it decrypts what it is sent."""

import base64
import json
import secrets
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


class Inbox:
    """One browser's subscription. `answers` are given first, and then 201."""

    def __init__(self, endpoint):
        self.endpoint = endpoint
        self.answers = []
        self.body = b""
        self.requests = []
        self._key = ec.generate_private_key(ec.SECP256R1())
        self._auth = secrets.token_bytes(16)

    @property
    def subscription(self):
        point = self._key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": _text(point), "auth": _text(self._auth)}
        return {"endpoint": self.endpoint, "expirationTime": None, "keys": keys}

    @property
    def messages(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self._key, auth_secret=self._auth))
            for _, body in self.requests
        ]


class PushReceiver:
    def __init__(self):
        inboxes = self._inboxes = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                inbox = inboxes[self.path]
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status, headers = inbox.answers.pop(0) if inbox.answers else (201, {})
                inbox.requests.append((self.headers, body))
                self.send_response(status)
                for name, value in (headers | {"Content-Length": len(inbox.body)}).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(inbox.body)

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._http = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        self.setting = {"DESTE_TEST_PUSH_PORT": str(self._http.server_port)}

    def inbox(self):
        path = f"/{secrets.token_hex(8)}"
        self._inboxes[path] = Inbox(self.url + path)
        return self._inboxes[path]

    def __enter__(self):
        threading.Thread(target=self._http.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._http.shutdown()
        self._http.server_close()


def _text(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")
