"""Says at start-up when the rooms are on a disk that will not last, or that other instances cannot see."""

import logging
import os
from collections.abc import Mapping
from pathlib import Path

from playnine.common.platforms import RAILWAY
from playnine.config import Settings
from playnine.store.lasting import IN_MEMORY, mount_of

# Docker's and Podman's.
CONTAINER_MARKS = (Path("/.dockerenv"), Path("/run/.containerenv"))
OVER_A_NETWORK = ("nfs", "nfs4", "cifs", "smb3", "fuse.sshfs", "fuse.gcsfuse")


def warn_about_the_disk(settings: Settings) -> None:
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
    if on_root and (mount.kind == "overlay" or any(mark.exists() for mark in CONTAINER_MARKS)):
        return f"{kept}, which goes when this container is removed. Mount a volume there, or set REDIS_URL."
    return None
