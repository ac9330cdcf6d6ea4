"""Standing behind a proxy: which forwarded headers to believe, and living under a path prefix."""

import json
from collections.abc import Callable, Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.middleware.proxy_fix import ProxyFix

from playnine.common.platforms import LAMBDA, RAILWAY, Platform
from playnine.config import Settings

_FORWARDED = [f"HTTP_X_FORWARDED_{name}" for name in ("FOR", "PROTO", "HOST", "PORT", "PREFIX")]
# More than any host name and port, and far less than a QR code holds.
LONGEST_ADDRESS = 512


def _lambda_sender(environ: WSGIEnvironment) -> str | None:
    """A function URL passes on the visitor's own X-Forwarded-For. The adapter's header is the true one."""
    try:
        about = json.loads(environ.get("HTTP_X_AMZN_REQUEST_CONTEXT", ""))
        # A function URL or an HTTP API, and then a REST API.
        return str((about.get("http") or about["identity"])["sourceIp"])
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


_NAMES_THE_SENDER: dict[Platform | None, Callable[[WSGIEnvironment], str | None]] = {
    LAMBDA: _lambda_sender,
    RAILWAY: lambda environ: environ.get("HTTP_X_REAL_IP"),
}


def behind_proxies(app: WSGIApplication, settings: Settings) -> WSGIApplication:
    prefix = urlsplit(settings.public_url or "").path
    # With a second proxy in front, the platform would name that one.
    sender_in = _NAMES_THE_SENDER.get(settings.platform) if settings.trusted_proxies <= 1 else None

    def adjusted(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if prefix:
            # A proxy may take the prefix off the path, or leave it on.
            path = environ.get("PATH_INFO", "")
            if f"{path}/".startswith(f"{prefix}/"):
                environ["PATH_INFO"] = path.removeprefix(prefix) or "/"
            environ["SCRIPT_NAME"] = prefix
        if sender_in and (sender := sender_in(environ)):
            environ["REMOTE_ADDR"] = sender
        address = environ["wsgi.url_scheme"] + environ.get("HTTP_HOST", "") + environ.get("SCRIPT_NAME", "")
        if len(address) <= LONGEST_ADDRESS:
            return app(environ, start_response)
        # No browser sends one, so this is a line for whoever set the proxy up.
        start_response("400 Bad Request", [("Content-Type", "text/plain"), ("Cache-Control", "no-store")])
        return [b"The address in Host or X-Forwarded-* is longer than %d characters.\n" % LONGEST_ADDRESS]

    return _believing(adjusted, settings.trusted_proxies) if settings.trusted_proxies else adjusted


def _believing(app: WSGIApplication, hops: int) -> WSGIApplication:
    fixed = ProxyFix(app, x_for=hops, x_proto=hops, x_host=hops, x_port=hops, x_prefix=hops)

    def padded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        # ProxyFix wants a value from every proxy, but most pass these headers on without adding to them.
        for header in _FORWARDED:
            if values := environ.get(header):
                missing = hops - 1 - values.count(",")
                environ[header] = f"{values.partition(',')[0]}," * missing + values
        return fixed(environ, start_response)

    return padded if hops > 1 else fixed
