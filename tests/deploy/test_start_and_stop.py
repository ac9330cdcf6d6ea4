import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial

import pytest

from harness.refereed.party import Party
from harness.servers import PATIENCE, ROOT, AppServer, RedisServer, clean_environment, wait_until
from playnine.store.redis import CHANNEL
from playnine.store.sqlite import SqliteStore
from tests.support import released
from tests.support.browser import Browser

COMMANDS = {
    "playnine": ["-m", "playnine", "--host", "127.0.0.1"],
    "gunicorn": ["-m", "gunicorn", "wsgi:app", "--bind", "127.0.0.1:0"],
    "wsgi.py, as Vercel imports it": ["-c", "import wsgi"],
}


def refusal(arguments, **env):
    """The one line that a failed start-up prints."""
    options = {"cwd": ROOT, "capture_output": True, "text": True, "timeout": PATIENCE}
    result = subprocess.run([sys.executable, *arguments], env=clean_environment(**env), **options)
    assert (result.returncode, result.stdout) == (1, "")
    [line] = result.stderr.splitlines()
    return line


@pytest.mark.parametrize("command", COMMANDS)
def test_a_bad_setting_stops_start_up_with_one_line(command):
    assert refusal(COMMANDS[command], PLAYNINE_PACE="fast") == "PLAYNINE_PACE must be a number from 0 to 100."


@pytest.mark.parametrize("command", COMMANDS)
def test_a_serverless_host_without_redis_is_refused(command):
    assert refusal(COMMANDS[command], K_SERVICE="golf").startswith("REDIS_URL must be set on Cloud Run")


def test_a_taken_port_is_explained(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        line = refusal([*COMMANDS["playnine"], "--port", port], PLAYNINE_DATA_DIR=str(tmp_path))
    assert line.startswith(f"Port {port} is taken")


@pytest.mark.parametrize("command", COMMANDS)
def test_a_data_directory_that_cannot_be_made_is_explained(tmp_path, command):
    (tmp_path / "file").touch()
    env = AppServer(tmp_path).env | {"PLAYNINE_DATA_DIR": str(tmp_path / "file" / "rooms")}
    assert refusal(COMMANDS[command], **env).startswith("PLAYNINE_DATA_DIR cannot hold the rooms")


@pytest.mark.parametrize(
    ("kind", "number"),
    [("gunicorn", signal.SIGTERM), ("playnine", signal.SIGTERM), ("playnine", signal.SIGINT)],
)
def test_stopping_answers_held_polls_and_waits_for_no_idle_connection(tmp_path, wire, kind, number):
    # Less than a hold, as waitress's own patience is, so that a poll left waiting shows in the log.
    impatient = {"GUNICORN_CMD_ARGS": "--graceful-timeout 5"}
    with (
        RedisServer(tmp_path) as redis,
        redis.client() as client,
        AppServer(tmp_path, env={"REDIS_URL": redis.url, **impatient}, kind=kind) as server,
        socket.create_connection(("127.0.0.1", server.port)),
        ThreadPoolExecutor(1) as pool,
    ):
        party = Party(wire, server.url)
        party.check(party.tv)
        poll = pool.submit(party.tv.poll)
        wait_until(lambda: client.pubsub_numsub(CHANNEL + party.code)[0][1], "the poll to be held")
        assert server.stop(number) == 0
        assert poll.result() == 204
    # Each server says so when it gives up waiting.
    for complaint in "graceful timeout", "SIGKILL", "still running", "Traceback":
        assert complaint not in server.log()


def test_polls_and_moves_are_not_logged(tmp_path, wire):
    with AppServer(tmp_path, env={"PLAYNINE_HELD_POLLS": "off"}) as server:
        party = Party(wire, server.url)
        party.check(party.tv)
        before = server.log()
        party.flip_together()
        assert [party.tv.poll() for _ in range(3)] == [200, 204, 204]
        assert server.log() == before


@pytest.mark.parametrize(("kind", "number"), [("gunicorn", signal.SIGTERM), ("playnine", signal.SIGHUP)])
def test_after_an_orderly_stop_the_sqlite_file_alone_is_whole(tmp_path, wire, kind, number, request):
    # Under nohup the server would be told to ignore a hang-up.
    request.addfinalizer(partial(signal.signal, signal.SIGHUP, signal.signal(signal.SIGHUP, signal.SIG_DFL)))
    with AppServer(tmp_path, kind=kind, workers=2) as server:
        code = Party(wire, server.url).code
        # While another process has the file open, SQLite would leave the journal as it is.
        with closing(SqliteStore(tmp_path / "rooms.sqlite3")) as other:
            stored = other.load(code)
            assert server.stop(number) == 0
            shutil.copy(tmp_path / "rooms.sqlite3", tmp_path / "copy")
    with closing(SqliteStore(tmp_path / "copy")) as copy:
        assert copy.load(code) == stored is not None


@pytest.mark.parametrize("kind", ["gunicorn", "playnine"])
def test_a_server_for_this_machine_alone_gives_out_only_addresses_that_work(tmp_path, kind):
    released.copy_sqlite(tmp_path)
    with AppServer(tmp_path, kind=kind) as server:
        tv = Browser(server.url)
        tv.open_table()
        assert f"127.0.0.1:{server.port}" in tv.page.text
        env = clean_environment(PLAYNINE_DATA_DIR=str(tmp_path))
        listed = subprocess.check_output([sys.executable, "-m", "playnine", "clubhouses"], env=env, text=True)
        assert f"{server.url}{released.ADDRESSES['clubhouse']}\n" in listed
