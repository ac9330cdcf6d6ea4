"""Builds the Dockerfile with buildah, and plays a game in the image on a read-only file system.

buildah cannot run a container read-only, so this does what an engine would: it mounts the image
read-only with a volume at /data, and runs its command as process 1 with its user and environment.
"""

import argparse
import json
import os
import shlex
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from harness.programs import find_program
from harness.refereed.party import Party
from harness.refereed.wire import Wire
from harness.servers import PATIENCE, ROOT, RedisServer, Server, wait_until
from playnine.store.redis import CHANNEL

# These work without a daemon or special file systems, even inside another container.
BUILDAH_ENV = {"BUILDAH_ISOLATION": "chroot", "STORAGE_DRIVER": "vfs"} | dict(os.environ)
TAG = "playnine-check"


def buildah(*arguments):
    return subprocess.check_output(["buildah", *map(str, arguments)], env=BUILDAH_ENV, text=True).strip()


def debian_base(scratch):
    """A stand-in for the Python image, for machines that reach no image registry. It is kept."""
    root, tag = scratch / "debian", f"localhost/{TAG}-base"
    if tag in buildah("images", "--format", "{{.Name}}").split():
        return tag
    packages = "--include=python3,python3-venv"
    subprocess.run(
        ["debootstrap", "--variant=minbase", packages, "bookworm", root],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    for leftover in [*root.glob("var/cache/apt/archives/*.deb"), *root.glob("var/lib/apt/lists/*_*")]:
        leftover.unlink()
    container = buildah("from", "scratch")
    buildah("add", "--quiet", container, root, "/")
    buildah("commit", "--quiet", "--rm", container, tag)
    return tag


def offline_options(scratch):
    """Wheels that this machine's pip fetched, for the stand-in's Python."""
    wheels, settings = scratch / "wheels", scratch / "pip.conf"
    download = ["download", "--quiet", "--no-deps", "--only-binary=:all:", "--python-version=3.11"]
    subprocess.run(
        [sys.executable, "-m", "pip", *download, "-r", ROOT / "requirements.txt", "-d", wheels], check=True
    )
    settings.write_text("[global]\nno-index = true\nfind-links = /wheels\n")
    return ["--volume", f"{wheels}:/wheels:ro", "--volume", f"{settings}:/etc/pip.conf:ro"]


class Container(Server):
    def __init__(self, directory, root, config, **settings):
        super().__init__(directory)
        self.url = f"http://127.0.0.1:{self.port}"
        self._root, self._config = root, config
        self._settings = [f"{name}={value}" for name, value in {"PORT": self.port, **settings}.items()]
        self.command = self.inside(config["Cmd"])

    def inside(self, command):
        root, config, data = self._root, self._config, self.directory / "volume"
        data.mkdir(exist_ok=True)
        volume = "/data"
        owner = Path(root + volume).stat()
        os.chown(data, owner.st_uid, owner.st_gid)
        user = f"--userspec={config['User']}:{config['User']}"
        steps = [
            ["mount", "--bind", root, root],
            ["mount", "-o", "remount,bind,ro", root],
            ["mount", "--bind", data, root + volume],
            ["mount", "--rbind", "/dev", f"{root}/dev"],
            ["mount", "-t", "tmpfs", "shm", f"{root}/dev/shm"],
            [
                "exec",
                "chroot",
                user,
                root,
                "env",
                "-iC",
                config["WorkingDir"],
                *config["Env"],
                *self._settings,
                *command,
            ],
        ]
        script = " && ".join(shlex.join(map(str, step)) for step in steps)
        return ["unshare", "--mount", "--pid", "--fork", "--kill-child", "sh", "-c", script]

    def run(self, *command):
        return subprocess.run(self.inside(command), capture_output=True, text=True, timeout=PATIENCE)

    def stop_process_one(self):
        """SIGTERM, as `docker stop` sends it, with the 10 seconds that it allows."""
        [child] = Path(f"/proc/{self.process.pid}/task/{self.process.pid}/children").read_text().split()
        os.kill(int(child), signal.SIGTERM)
        return self.process.wait(10)


def passed(what, holds):
    assert holds, f"not true: {what}"
    print(f"ok  {what}", flush=True)


def check(scratch, root, config):
    health_check = config["Healthcheck"]["Test"][1:]
    with closing(Wire()) as wire:
        container = Container(scratch / "sqlite", root, config)
        passed("the user is not root", int(container.run("id", "-u").stdout) != 0)
        passed("the file system is read-only", "Read-only" in container.run("touch", "/tmp/x").stderr)
        passed("the health check fails with no server", container.run(*health_check).returncode == 1)
        refusal = Container(scratch / "sqlite", root, config, PLAYNINE_DATA_DIR="/app").run(*config["Cmd"])
        passed("a data directory that it cannot write in is refused", "PLAYNINE_DATA_DIR" in refusal.stderr)
        passed("it declares no volume", not config.get("Volumes"))
        with container:
            passed("with a volume it gives no warning", "WARNING" not in container.log())
            passed("the health check passes on $PORT", container.run(*health_check).returncode == 0)
            party = Party(wire, container.url, players=3, holes=2).play(
                until=lambda referee: referee.hole == 2
            )
            passed("SIGTERM stops it with status 0", container.stop_process_one() == 0)
            container.restart()
            passed("a game on SQLite outlives the container", party.finish().referee.phase == "finished")

        with (
            RedisServer(scratch / "redis") as redis,
            redis.client() as client,
            Container(scratch / "redis", root, config, REDIS_URL=redis.url) as container,
            ThreadPoolExecutor(1) as pool,
        ):
            party = Party(wire, container.url, players=3).finish()
            passed("a game on Redis", party.referee.phase == "finished")
            party = Party(wire, container.url)
            party.check(party.tv)
            poll = pool.submit(party.tv.poll)
            wait_until(lambda: client.pubsub_numsub(CHANNEL + party.code)[0][1], "the poll to be held")
            passed(
                "SIGTERM answers a held poll first", (container.stop_process_one(), poll.result()) == (0, 204)
            )
            passed(
                "the log has no error", not any(word in container.log() for word in ("ERROR", "Traceback"))
            )


def main():
    parser = argparse.ArgumentParser(prog="scripts/check-image", description=__doc__.splitlines()[0])
    parser.add_argument(
        "--debootstrap", action="store_true", help="build on Debian instead of pulling a base"
    )
    args = parser.parse_args()
    for program in ["buildah", "redis-server", "unshare", *["debootstrap"] * args.debootstrap]:
        if not find_program(program):
            parser.error(f"{program} is not installed")
    if os.geteuid() != 0:
        parser.error("mounting the image needs root")

    with TemporaryDirectory(prefix="playnine-image-") as directory, ExitStack() as stack:
        scratch, options = Path(directory), []
        if args.debootstrap:
            options = ["--build-arg", f"BASE={debian_base(scratch)}", *offline_options(scratch)]
        # The OCI format has no health checks.
        build = ["buildah", "build", "--format", "docker", "--tag", TAG, *options, ROOT]
        subprocess.run(build, env=BUILDAH_ENV, check=True)
        stack.callback(buildah, "rmi", TAG)
        name = buildah("from", TAG)
        stack.callback(buildah, "rm", name)
        root = buildah("mount", name)
        size = sum(path.lstat().st_size for top in ("venv", "app") for path in Path(root, top).rglob("*"))
        print(f"The image adds {size / 1e6:.0f} MB to its base.")
        check(scratch, root, json.loads(buildah("inspect", "--type", "image", TAG))["Docker"]["config"])


if __name__ == "__main__":
    main()
