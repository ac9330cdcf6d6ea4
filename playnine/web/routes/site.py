"""What belongs to no room: static files, the home screen's manifest, and health checks."""

import json

from flask import Blueprint, Response, abort, request

from playnine.i18n import _
from playnine.store.base import StoreDown
from playnine.web.context import context
from playnine.web.http.errors import seldom_logger
from playnine.web.http.headers import encoded
from playnine.web.http.previews import PREVIEWERS

blueprint = Blueprint("site", __name__)
ICON_SIZES = (192, 512)
FAIRWAY = "#14603a"
log_seldom = seldom_logger()


@blueprint.get("/static/<path:path>")
def static_file(path: str) -> Response:
    asset = context().assets.find(path) or abort(404)
    body, encoding = asset.body, list[tuple[str, str]]()
    if asset.is_text:
        body, encoding = encoded(request.environ, body, lambda _: asset.gzipped)
    response = Response(body, headers=encoding, content_type=asset.content_type)
    # During a deploy, a page may ask for another release's file. It gets this one's, but not to keep.
    response.headers["Cache-Control"] = (
        "public, max-age=31536000, immutable" if path == asset.path else "no-store"
    )
    return response


@blueprint.get("/favicon.ico")
def favicon() -> Response:
    return static_file("art/favicon.svg")


@blueprint.get("/robots.txt")
def robots() -> Response:
    """Some chat apps heed this, and would show no preview of an invitation."""
    chat_apps = "".join(f"User-agent: {name}\n" for name in PREVIEWERS)
    others = "User-agent: *\nDisallow: /tv/\nDisallow: /play/\nDisallow: /join/\n"
    return Response(f"{chat_apps}Allow: /\n\n{others}", mimetype="text/plain")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    root, assets = request.script_root, context().assets
    language = context().renderer(request.environ).language
    icons = [
        {
            "src": f"{root}/static/{assets.get(f'art/app-icon-{size}.png').path}",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": "any maskable",
        }
        for size in ICON_SIZES
    ]
    described = {
        "name": language.text(_("Play Nine")),
        "lang": language.tag,
        **dict.fromkeys(("id", "start_url", "scope"), f"{root}/"),
        # An iPhone gives alerts only to "standalone". A browser that knows the override keeps its Back.
        "display": "standalone",
        "display_override": ["minimal-ui"],
        "background_color": FAIRWAY,
        "theme_color": FAIRWAY,
        "icons": icons,
    }
    if request.args.get("start") == "here":
        # The icon then opens the page from which it was added.
        del described["start_url"]
    return Response(json.dumps(described), mimetype="application/manifest+json")


@blueprint.get("/apple-touch-icon.png")
@blueprint.get("/apple-touch-icon-precomposed.png")
def touch_icon() -> Response:
    """Safari asks for these by itself."""
    return static_file("art/app-icon-180.png")


@blueprint.get("/health")
@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")


@blueprint.get("/ready")
@blueprint.get("/readyz")
def ready() -> Response:
    try:
        context().service.store.ping()
    except StoreDown as trouble:
        # Its message is for the log: it may name a host or a path.
        log_seldom(f"event=not_ready cause={str(trouble)!r}")
        return Response(f"{trouble.summary}\n", 503, mimetype="text/plain")
    return health()
