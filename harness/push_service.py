"""A push service on loopback, which decrypts what it is sent as a browser would."""

import hmac
import json
import threading
from base64 import urlsafe_b64decode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM

# The receiver in RFC 8291's example. Every browser here has its key pair.
PRIVATE = "q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"
KEYS = {
    "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
    "auth": "BTBZMqHH6r4Tts7J_aSIgg",
}


def from_base64(text):
    return urlsafe_b64decode(text + "==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _derived(salt, secret, label, length):
    return hmac.digest(hmac.digest(salt, secret, "sha256"), label + b"\1", "sha256")[:length]


def decrypt(body, auth=KEYS["auth"]):
    salt, sender, sealed = body[:16], body[21:86], body[86:]
    own = ec.derive_private_key(int.from_bytes(from_base64(PRIVATE)), ec.SECP256R1())
    label = b"WebPush: info\0" + from_base64(KEYS["p256dh"]) + sender
    secret = _derived(from_base64(auth), own.exchange(ec.ECDH(), public_key(sender)), label, 32)
    key = _derived(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
    padded = AESGCM(key).decrypt(_derived(salt, secret, b"Content-Encoding: nonce\0", 12), sealed, None)
    assert padded.rstrip(b"\0").endswith(b"\2")
    return padded.rstrip(b"\0")[:-1]


class Push(NamedTuple):
    to: str
    headers: object
    alert: dict


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        length = int(self.headers["Content-Length"] or 0)
        # Unless its sender was killed halfway.
        if not (length and len(body := self.rfile.read(length)) == length):
            return
        status = self.server.answer(self.path.rpartition("-")[2], self.headers, body)
        with suppress(OSError):
            self.send_response(status)
            self.send_header("Location", f"{self.server.origin}/redirected")
            self.end_headers()

    def do_GET(self):
        self.server.received.append(Push(self.path, self.headers, {}))

    def log_message(self, *_):
        pass


class PushService(ThreadingHTTPServer):
    request_queue_size = 32

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.received, self.statuses, self.meanwhile = [], {}, lambda: None
        self.answering = threading.Event()
        self.answering.set()

    def subscription(self, name, auth=KEYS["auth"]):
        keys = KEYS | {"auth": auth}
        return json.dumps({"endpoint": f"{self.origin}/hush-{name}", "expirationTime": None, "keys": keys})

    def answer(self, to, headers, body):
        self.received.append(Push(to, headers, json.loads(decrypt(body))))
        self.meanwhile()
        self.answering.wait(30)
        return self.statuses.get(to, 201)

    def taken(self):
        """Whom each alert since the last call was for, and what it said."""
        taken, self.received = self.received, []
        return sorted((push.to, push.alert.get("body")) for push in taken)


@contextmanager
def push_service(kind=PushService):
    with kind() as service:
        threading.Thread(target=service.serve_forever, args=(0.01,), daemon=True).start()
        yield service
        service.answering.set()
        service.shutdown()
