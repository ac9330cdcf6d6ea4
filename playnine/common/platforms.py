"""The hosting services that the app can tell it is running on, and what sets each apart."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Disk(Enum):
    # Instances come and go in the middle of a game, and there is no way to give them a disk.
    NONE = auto()
    # Each instance has its own, which is wiped at a deploy unless a volume is mounted.
    PER_INSTANCE = auto()


class Platform(NamedTuple):
    name: str
    disk: Disk
    # Each request is billed for its own time, so polls are held only if PLAYNINE_HELD_POLLS asks.
    bills_waiting: bool = False
    # Polls that can be held where the host calls the app itself, without gunicorn.
    held_by_its_own_server: int = 0
    # Nobody develops there, as people do in Kubernetes, so the root disk is sure to be replaced.
    runs_only_deploys: bool = False
    # The most bytes of a file that it passes in both directions, with a form round it.
    largest_file: int | None = None


# Vercel allows 4.5 MB. Lambda allows 6 MB, of which base64 takes a quarter.
_LARGEST_FILE = 4_400_000
# An instance has one request at a time, so a held poll is in nobody's way.
LAMBDA = Platform(
    "AWS Lambda", Disk.NONE, bills_waiting=True, held_by_its_own_server=1, largest_file=_LARGEST_FILE
)
RAILWAY = Platform("Railway", Disk.PER_INSTANCE, runs_only_deploys=True)

# By a variable that each of them sets. The first match counts, since some are built on a later one.
PLATFORMS = {
    # It starts a thread for each request, and allows 1,024 open files.
    "VERCEL": Platform("Vercel", Disk.NONE, held_by_its_own_server=500, largest_file=_LARGEST_FILE),
    "AWS_LAMBDA_FUNCTION_NAME": LAMBDA,
    "K_SERVICE": Platform("Cloud Run", Disk.NONE),
    "FUNCTIONS_WORKER_RUNTIME": Platform("Azure Functions", Disk.NONE, bills_waiting=True),
    "CONTAINER_APP_NAME": Platform("Azure Container Apps", Disk.NONE),
    "DYNO": Platform("Heroku", Disk.NONE),
    "FLY_APP_NAME": Platform("Fly", Disk.PER_INSTANCE, runs_only_deploys=True),
    "RAILWAY_ENVIRONMENT_NAME": RAILWAY,
    "RAILWAY_PROJECT_ID": RAILWAY,
    "RENDER": Platform("Render", Disk.PER_INSTANCE, runs_only_deploys=True),
    "ECS_CONTAINER_METADATA_URI_V4": Platform("Amazon ECS", Disk.PER_INSTANCE),
    "KUBERNETES_SERVICE_HOST": Platform("Kubernetes", Disk.PER_INSTANCE),
}


def platform_of(environ: Mapping[str, str]) -> Platform | None:
    return next((platform for marker, platform in PLATFORMS.items() if environ.get(marker)), None)
