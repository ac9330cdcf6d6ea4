"""A chat app fetches a link to draw its preview. It is answered without a look at the room.

So it takes no seat, is given no cookie and spends no limit. The answer is the same for every code, right or
wrong, so a guesser gains nothing by posing as one.
"""

import re

from flask import Response, request

from playnine.web.http import identity
from playnine.web.pages.links import preview_page

from .responses import show

# As each names itself. Apple's Messages poses as the first two, and Signal as WhatsApp.
PREVIEWERS = (
    "facebookexternalhit",
    "Twitterbot",
    "WhatsApp",
    "TelegramBot",
    "Slackbot",
    "Discordbot",
    "SkypeUriPreview",
    "MicrosoftPreview",
    "LinkedInBot",
    "Google-PageRenderer",
    "GoogleMessages",
    "Mattermost-Bot",
    "Mastodon",
    "Synapse",
    "Cardyb",
)
_PREVIEWER = re.compile("|".join(PREVIEWERS), re.IGNORECASE)
# The parts of an address that name something to look up.
_KEYS = frozenset(("code", "link", "game_id", "house_id"))


def answer_previewer() -> Response | None:
    if not _KEYS.intersection(request.view_args or ()) or not is_previewer():
        return None
    response = show(preview_page(request.path.split("/")[1]))
    response.headers["X-Robots-Tag"] = "noindex"
    return response


def is_previewer() -> bool:
    """A chat app's own browser may bear its name too. A tap there, or a cookie of ours, shows a person."""
    if request.method not in ("GET", "HEAD") or not _PREVIEWER.search(request.user_agent.string):
        return False
    has_tapped = "Sec-Fetch-User" in request.headers or request.args.get("preview") == "off"
    return not has_tapped and identity.COOKIE not in request.cookies
