"""Polls that are waiting on the server."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

from harness.servers import wait_until
from playnine.app import stop_holding_polls
from playnine.store.wakeups import Waiter


@contextmanager
def holding(site, *screens):
    """Each screen's poll, as a future, once all of them are being held."""
    with ThreadPoolExecutor(len(screens)) as pool:
        with patch.object(Waiter, "wait", autospec=True, side_effect=Waiter.wait) as wait:
            replies = [pool.submit(screen.poll) for screen in screens]
            wait_until(
                lambda: len({call.args[0] for call in wait.call_args_list}) == len(screens), "the polls"
            )
        try:
            yield replies
        finally:
            stop_holding_polls(site.app)
