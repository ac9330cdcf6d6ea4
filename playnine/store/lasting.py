"""Whether a store will keep what it is given.

One that might not is warned of, and one that will not is refused clubhouses.
"""

import logging
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from playnine.common.platforms import RAILWAY
from playnine.config import Settings
from playnine.store.base import Store

MOUNTS = Path("/proc/self/mounts")
IN_MEMORY = ("tmpfs", "ramfs")
# Docker's and Podman's.
CONTAINER_FILES = (Path("/.dockerenv"), Path("/run/.containerenv"))
OVER_A_NETWORK = ("nfs", "nfs4", "cifs", "smb3", "fuse.sshfs", "fuse.gcsfuse")


class Mount(NamedTuple):
    point: Path
    kind: str


def why_it_will_not_last(settings: Settings, store: Store) -> str | None:
    """The cause and its cure, for the server's owner."""
    if policy := store.eviction_policy():
        return (
            f"This Redis has a memory limit and the policy {policy}, so it would drop clubhouses "
            "when it is full. Set its maxmemory-policy to noeviction or volatile-lru."
        )
    return why_the_disk_will_not_last(settings)


def why_the_disk_will_not_last(settings: Settings) -> str | None:
    platform = settings.platform
    if settings.redis_url or not (settings.is_our_image or (platform and platform.runs_only_deploys)):
        return None
    mount = mount_of(settings.data_dir)
    if mount.kind in IN_MEMORY or (mount.kind and mount.point == Path("/")):
        fate = f"{platform.name} wipes at every deploy" if platform else "goes when this container is removed"
        return f"Rooms are kept in {settings.data_dir}, which {fate}. Mount a volume there, or set REDIS_URL."
    return None


def warn_about_the_disk(settings: Settings) -> None:
    """At start-up, if the rooms are on a disk that will not last, or that other instances cannot see."""
    if warning := disk_warning(settings, os.environ):
        logging.getLogger("playnine").warning("%s", warning)


def disk_warning(settings: Settings, environ: Mapping[str, str]) -> str | None:
    if settings.redis_url:
        return None
    folder, platform = Path(os.path.realpath(settings.data_dir)), settings.platform
    mount = mount_of(folder)
    on_root = mount.point == Path("/")
    kept = f"Rooms are kept in {settings.data_dir}"
    if mount.kind in IN_MEMORY:
        return f"{kept}, which is in memory and will not last. Set PLAYNINE_DATA_DIR, or set REDIS_URL."
    if mount.kind in OVER_A_NETWORK:
        return f"{kept}, a network disk, where SQLite is not safe. Set PLAYNINE_DATA_DIR, or set REDIS_URL."
    if platform:
        volume = environ.get("RAILWAY_VOLUME_MOUNT_PATH")
        # Railway never runs two instances of a service that has a volume.
        if platform == RAILWAY and volume and folder.is_relative_to(volume):
            return None
        if on_root:
            return (
                f"{kept}, which {platform.name} wipes at every deploy and does not share between instances. "
                "Set REDIS_URL, or run one instance with a volume mounted there."
            )
        return (
            f"{kept}, which {platform.name} does not share between instances. "
            "Set REDIS_URL, or run only one instance."
        )
    if on_root and (mount.kind == "overlay" or any(file.exists() for file in CONTAINER_FILES)):
        return f"{kept}, which goes when this container is removed. Mount a volume there, or set REDIS_URL."
    return None


def mount_of(folder: Path) -> Mount:
    """Only Linux says. Anywhere else it is taken for an ordinary disk."""
    try:
        lines = MOUNTS.read_text(errors="surrogateescape").splitlines()
    except OSError:
        lines = []
    folder, found = Path(os.path.realpath(folder)), Mount(Path("/"), "")
    for _, point, kind, *_ in map(str.split, lines):
        # A space is written \040.
        path = Path(re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), point))
        if folder.is_relative_to(path) and path.is_relative_to(found.point):
            found = Mount(path, kind)
    return found
