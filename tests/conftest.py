import gc
import os
import subprocess
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import HealthCheck, settings

import playnine.features  # noqa: F401
from harness.certificates import make_certificates
from harness.programs import CHROMIUM_OPTIONS, fetched_environment, require_program
from harness.servers import RedisCluster, RedisServer
from tests.support import scratch_store, tiers
from tests.support.once import share_between_apps

os.environ.update(fetched_environment())
# Pages and games are many small objects, which the usual threshold would walk again and again.
gc.set_threshold(50_000)


def pytest_configure(config):
    settings.register_profile(
        "seeded",
        max_examples=tiers.USUAL_EXAMPLES // (tiers.ONE_IN if config.getoption("quick") else 1),
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )
    settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out what is slow or starts a program")


@pytest.hookimpl(wrapper=True, optionalhook=True)
def pytest_xdist_auto_num_workers(config):
    """One more than there are cores, since tests of real servers spend much of their time waiting."""
    return (yield) + (0 if config.getoption("quick") else 1)


def pytest_collection_modifyitems(config, items):
    if config.getoption("quick"):
        kept = tiers.quick_among(items)
        config.hook.pytest_deselected(items=list(set(items) - set(kept)))
        items[:] = kept


def pytest_collection_finish():
    """Modules and tests last the whole run, so the collector need never walk them again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def quick_starts_no_program(pytestconfig):
    """A test leaves the quick tier by starting a browser, a server or any other process."""
    with pytest.MonkeyPatch.context() as patching:
        if pytestconfig.getoption("quick"):
            patching.setattr(subprocess.Popen, "__init__", lambda *_, **__: pytest.skip("starts a program"))
        yield


def fail_if_skipped_in_ci(report, config):
    """CI installs every program, so there a skip can only hide a test."""
    if report.skipped and os.environ.get("CI", "").lower() in ("true", "1") and not config.getoption("quick"):
        reason = report.longrepr[-1] if isinstance(report.longrepr, tuple) else report.longrepr
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI. {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return fail_if_skipped_in_ci((yield), item.config)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return fail_if_skipped_in_ci((yield), collector.config)


@pytest.fixture(autouse=True)
def same_deals_every_run(request, monkeypatch):
    """A game that a test starts through its pages gets a seed of its own, but the same one each run."""
    rng = Random(request.node.nodeid)
    monkeypatch.setattr("playnine.web.http.forms.new_seed", lambda: rng.randbytes(16).hex())


@pytest.fixture(scope="session", autouse=True)
def cheap_apps():
    with pytest.MonkeyPatch.context() as patching:
        share_between_apps(patching)
        patching.setattr("sqlite3.connect", scratch_store.connect)
        # Pages must not depend on this machine's network.
        patching.setattr("playnine.common.lan.lan_address", lambda: "192.168.1.20")
        yield


@pytest.fixture
def quick_par():
    """For the tests that are not about the daily course's par, which takes `pro` many holes to work out."""
    with patch("playnine.features.daily.courses.pars_of", return_value=(5, 6, 7)):
        yield


@pytest.fixture(scope="session")
def launch_chromium():
    """Takes more options for it. A process can have only one Playwright."""
    program = require_program("chromium")
    # Quick runs skip here, before Playwright is under way.
    subprocess.run([program, "--version"], capture_output=True, check=True)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield lambda *more: playwright.chromium.launch(
            executable_path=program, args=[*CHROMIUM_OPTIONS, *more]
        )


@pytest.fixture(scope="session")
def redis_url(tmp_path_factory):
    """A real Redis, shared by the tests of one process. A test that stops it starts its own instead."""
    with RedisServer(tmp_path_factory.mktemp("redis")) as server:
        yield server.url


@pytest.fixture(scope="session")
def cluster_url(tmp_path_factory):
    with RedisCluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster.url


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return make_certificates(tmp_path_factory.mktemp("certificates"))


@pytest.fixture(scope="session")
def tls_redis_url(tmp_path_factory, certificates):
    with RedisServer(tmp_path_factory.mktemp("tls"), password="bunker-sand", tls=certificates) as server:
        yield server.url
