"""gunicorn reads this from the directory it starts in. WEB_CONCURRENCY sets the number of workers."""

import os

from playnine.config import settings_or_exit
from playnine.servers.process import allow_open_files

bind = f"0.0.0.0:{settings_or_exit(os.environ).port}"

worker_class = "playnine.servers.worker.Worker"
worker_connections = 10_000
allow_open_files(worker_connections + 200)

# Longer than Heroku's router's 90 s and a load balancer's usual 60, so that the app never closes first.
keepalive = 95
# No watchdog. It takes a process that was frozen between requests, as on Lambda, for one that has hung.
timeout = 0
# Docker and Cloud Run kill a container 10 s after asking it to stop.
graceful_timeout = 9

# A line per request would be a line per poll.
accesslog = None

# The app decides which proxies to believe.
forwarded_allow_ips = ""

# Neither may touch the file system, which can be read-only.
control_socket_disable = True
worker_tmp_dir = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None
