"""A server that is frozen, or crowded, carries on."""

import os
import signal
import socket
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path

import pytest

from harness.refereed.party import Party
from harness.servers import PATIENCE, AppServer, wait_until
from playnine.servers.process import allow_open_files
from playnine.servers.waitress_server import CONNECTIONS


def age_the_heartbeat(master):
    """As a long freeze would. The worker touches a deleted file that the master keeps open."""
    [heartbeat] = [
        file for file in Path(f"/proc/{master}/fd").iterdir() if "wgunicorn" in str(file.readlink())
    ]
    os.utime(heartbeat, (0, 0))


def is_stopped(pid):
    return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "T"


@pytest.mark.skipif(not Path("/proc/self/fd").exists(), reason="needs Linux")
@pytest.mark.parametrize(
    ("arguments", "survives"), [("", True), ("--timeout 1", False)], ids=["ours", "control"]
)
def test_a_frozen_and_thawed_server_keeps_its_worker(tmp_path, wire, arguments, survives):
    with AppServer(tmp_path, env={"GUNICORN_CMD_ARGS": arguments}) as server:
        party, master = Party(wire, server.url), server.process.pid
        worker = server.log().rpartition("Booting worker with pid: ")[2].split()[0]
        server.send_signal(signal.SIGSTOP)
        wait_until(lambda: is_stopped(master) and is_stopped(worker))
        age_the_heartbeat(master)
        # The master wakes first, which is the unlucky order. It looks at its workers between signals.
        os.kill(master, signal.SIGCONT)
        for count in 1, 2, 3:
            os.kill(master, signal.SIGWINCH)
            wait_until(lambda count=count: server.log().count("Handling signal: winch") == count)
        server.send_signal(signal.SIGCONT)
        assert ("WORKER TIMEOUT" not in server.log()) == survives
        if survives:
            party.flip_together()
            assert server.log().count("Booting worker") == 1


def status_over(connection):
    connection.request("GET", "/healthz")
    with connection.getresponse() as reply:
        reply.read()
        return reply.status


@pytest.mark.parametrize("said", [b"", b"GET / HTTP/1.1\r\nHost: golf"], ids=["silent", "half a request"])
def test_idle_connections_keep_nobody_off_the_laptop_server(tmp_path, wire, said):
    allow_open_files(4 * CONNECTIONS)
    with AppServer(tmp_path, kind="playnine") as server, ExitStack() as stack:
        address = "127.0.0.1", server.port
        # Another device, whose connection is the oldest of all.
        neighbour = HTTPConnection(*address, timeout=PATIENCE, source_address=("127.0.0.2", 0))
        stack.callback(neighbour.close)
        assert status_over(neighbour) == 200
        hoard = [stack.enter_context(socket.create_connection(address)) for _ in range(CONNECTIONS)]
        for connection in hoard[1:]:
            connection.sendall(said)
        Party(wire, server.url).flip_together()
        assert status_over(neighbour) == 200
        hoard[0].settimeout(PATIENCE)
        assert hoard[0].recv(1) == b""
        assert "Traceback" not in server.log()
