"""A store that is sure not to last plays games, and takes no new clubhouse."""

from contextlib import closing

import pytest

from harness.servers import RedisServer
from playnine.config import Settings
from playnine.store import lasting, open_store
from tests.support import released
from tests.support.clubs import clubhouse_with, history, ladder_on, link_on, upload
from tests.support.party import Party
from tests.support.scenes import Site

ROOT_DISK = "overlay / overlay rw 0 0\n"
BLOCK = ROOT_DISK + "/dev/vdb /data ext4 rw 0 0\n"
IMAGE = {"PLAYNINE_IMAGE": "on"}


@pytest.mark.parametrize(
    ("mounts", "environ", "cause"),
    [
        (ROOT_DISK, IMAGE, "container is removed"),
        (ROOT_DISK + "tmpfs /data tmpfs rw 0 0\n", IMAGE, "container is removed"),
        (ROOT_DISK, {"RENDER": "true"}, "Render wipes"),
        (ROOT_DISK, IMAGE | {"KUBERNETES_SERVICE_HOST": "here"}, "Kubernetes wipes"),
        (BLOCK, IMAGE | {"FLY_APP_NAME": "golf"}, None),
        (ROOT_DISK, IMAGE | {"REDIS_URL": "redis://localhost"}, None),
        ("", IMAGE, None),
        # Development containers.
        (ROOT_DISK, {}, None),
        (ROOT_DISK, {"KUBERNETES_SERVICE_HOST": "here"}, None),
    ],
)
def test_a_disk_is_distrusted_only_where_that_is_certain(tmp_path, monkeypatch, mounts, environ, cause):
    (tmp_path / "mounts").write_text(mounts)
    monkeypatch.setattr(lasting, "MOUNTS", tmp_path / "mounts")
    found = lasting.why_the_disk_will_not_last(Settings.from_env({"PLAYNINE_DATA_DIR": "/data"} | environ))
    assert (cause in found and "Mount a volume" in found) if cause else found is None


def test_a_redis_that_drops_any_key_takes_no_new_clubhouse_until_it_is_cured(tmp_path, caplog):
    with (
        RedisServer(tmp_path, "--maxmemory-policy", "allkeys-lru") as server,
        server.client() as redis,
        closing(open_store(server.url, tmp_path)) as store,
    ):
        assert store.eviction_policy() is None
        site = Site(tmp_path, store)
        old = f"/clubhouse/{clubhouse_with(site, history(1, holes=1)).link}"
        redis.config_set("maxmemory", "1gb")
        host = Party(site, "finished", 2, holes=1).ann
        file = (released.FOLDER / "clubhouse.json").read_bytes()
        for page in host.act("keep", clubhouse_name="Ours"), upload(site, file):
            assert page.status == 409 and "would be lost" in page.alert
        assert "Set its maxmemory-policy" in caplog.text
        assert ladder_on(site.browser().get(old))["Ann"][0] == 1
        redis.config_set("maxmemory-policy", "volatile-lru")
        assert link_on(host.act("keep", clubhouse_name="Ours"), "clubhouse")
        redis.execute_command("ACL", "SETUSER", "default", "-info")
        assert store.eviction_policy() is None
