"""One message to one push service (RFC 8030, 8291 and 8292).

Its libraries are slow to import, so this module is imported only where it is used.
"""

import json
import time
from collections.abc import Mapping
from contextlib import closing
from http.client import HTTPConnection, HTTPSConnection
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import jwt
from cryptography.hazmat.primitives.asymmetric import ec
from jwt.utils import base64url_decode
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from playnine.room.modes import DAY

from .model import Subscription

if TYPE_CHECKING:
    from .keys import PushKeys

# Seconds: for each step of a request, and for which a push service keeps an alert for a phone that is off.
TIMEOUT, KEPT_FOR = 5, 28 * DAY
AUTH_BYTES, POINT_BYTES = 16, 65


def new_keys() -> tuple[str, str, str]:
    private, public, for_browsers = VAPID.generate_keys()
    return private.decode(), public.decode(), for_browsers


def check(subscription: Subscription) -> None:
    """Raises ValueError unless a message can be encrypted for it."""
    _as_model(subscription)
    point = base64url_decode(subscription.p256dh)
    ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    if (len(base64url_decode(subscription.auth)), len(point)) != (AUTH_BYTES, POINT_BYTES):
        raise ValueError


def post(
    origin: str, path: str, subscription: Subscription, alert: Mapping[str, str], keys: "PushKeys"
) -> int:
    """Returns the status. `http.client` follows no redirect."""
    site = urlsplit(alert["url"]).hostname
    sealed = WebPush(keys.private_pem.encode(), keys.public_pem.encode(), f"alerts@{site}").get(
        json.dumps(alert, ensure_ascii=False), _as_model(subscription)
    )
    # The library's own token leaves the port out of `aud`, and can name the sender only by an email address.
    claims = {"aud": origin, "exp": int(time.time()) + DAY // 2, "sub": f"https://{site}"}
    headers = {
        "Authorization": f"vapid t={jwt.encode(claims, keys.private_pem, 'ES256')}, k={keys.for_browsers}",
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(KEPT_FOR),
        "Topic": alert["tag"],
        "Urgency": "high",
    }
    scheme, _, host = origin.partition("://")
    with closing((HTTPSConnection if scheme == "https" else HTTPConnection)(host, timeout=TIMEOUT)) as link:
        link.request("POST", path, sealed.encrypted, headers)
        return link.getresponse().status


def _as_model(subscription: Subscription) -> WebPushSubscription:
    keys = {"p256dh": subscription.p256dh, "auth": subscription.auth}
    return WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": keys})
