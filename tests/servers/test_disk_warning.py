import pytest

from harness.servers import AppServer
from playnine.config import Settings
from playnine.store import lasting

LAPTOP = "/dev/sda1 / ext4 rw 0 0\n"
CONTAINER = "overlay / overlay rw 0 0\n"
BLOCK = "/dev/vdb /data ext4 rw 0 0\n"
RAILWAY = {"RAILWAY_PROJECT_ID": "1"}


@pytest.mark.parametrize(
    ("mounts", "environ", "words"),
    [
        (LAPTOP, {}, None),
        (None, {}, None),
        (LAPTOP + "tmpfs /data tmpfs rw 0 0\n", {}, "in memory"),
        (LAPTOP + "tmpfs /database tmpfs rw 0 0\n", {}, None),
        (LAPTOP + "tmpfs /my\\040games tmpfs rw 0 0\n", {"PLAYNINE_DATA_DIR": "/my games/golf"}, "in memory"),
        (LAPTOP + "nas:/golf /data nfs4 rw 0 0\n", {}, "network disk"),
        (CONTAINER, {}, "container is removed"),
        (CONTAINER + BLOCK, {}, None),
        (CONTAINER, {"REDIS_URL": "redis://localhost"}, None),
        (LAPTOP, {"FLY_APP_NAME": "golf"}, "Fly wipes"),
        (LAPTOP + BLOCK, {"FLY_APP_NAME": "golf"}, "Fly does not share"),
        (CONTAINER + BLOCK, {"KUBERNETES_SERVICE_HOST": "here"}, "Kubernetes does not share"),
        (CONTAINER, RAILWAY, "Railway wipes"),
        (CONTAINER, RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/elsewhere"}, "Railway wipes"),
        (CONTAINER + BLOCK, RAILWAY | {"RAILWAY_VOLUME_MOUNT_PATH": "/data"}, None),
    ],
)
def test_only_a_disk_that_is_not_shared_or_does_not_last_is_warned_of(
    tmp_path, monkeypatch, mounts, environ, words
):
    if mounts:
        (tmp_path / "mounts").write_text(mounts)
    monkeypatch.setattr(lasting, "MOUNTS", tmp_path / "mounts")
    monkeypatch.setattr(lasting, "CONTAINER_FILES", ())
    environ = {"PLAYNINE_DATA_DIR": "/data"} | environ
    warning = lasting.disk_warning(Settings.from_env(environ), environ)
    assert (words in warning and "REDIS_URL" in warning) if words else warning is None


@pytest.mark.parametrize("kind", ["gunicorn", "playnine"])
def test_each_server_warns_once_as_it_starts(tmp_path, kind):
    with AppServer(tmp_path, env={"FLY_APP_NAME": "golf"}, kind=kind) as server:
        assert server.log().count(f"WARNING Rooms are kept in {tmp_path}") == 1
