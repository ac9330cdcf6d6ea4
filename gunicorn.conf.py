"""gunicorn reads this from the directory it starts in. WEB_CONCURRENCY sets the number of workers."""

import os

from playnine.config import settings_or_exit
from playnine.servers.open_files import allow_open_files

bind = f"0.0.0.0:{settings_or_exit(os.environ).port}"

worker_class = "playnine.servers.worker.Worker"
worker_connections = 10_000
allow_open_files(worker_connections + 200)

# Longer than a load balancer's usual 60 s, so that it is never the app that closes first.
keepalive = 75
# Docker and Cloud Run kill a container 10 s after asking it to stop.
graceful_timeout = 9

# A line per request would be a line per poll.
accesslog = None

# The app decides which proxies to believe.
forwarded_allow_ips = ""

# Neither may touch the file system, which can be read-only.
control_socket_disable = True
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
