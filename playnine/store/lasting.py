"""Whether a store is sure to lose what it is given. One that only might is trusted."""

import os
import re
from pathlib import Path
from typing import NamedTuple

from playnine.config import Settings
from playnine.store.base import Store

MOUNTS = Path("/proc/self/mounts")
IN_MEMORY = ("tmpfs", "ramfs")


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
