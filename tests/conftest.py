import os
from random import Random

import pytest
from hypothesis import HealthCheck, settings

import playnine.features  # noqa: F401
from harness.certificates import make_certificates
from harness.programs import fetched_environment
from harness.servers import RedisCluster, RedisServer

os.environ.update(fetched_environment())

settings.register_profile(
    "quick",
    max_examples=50,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def fail_if_skipped_in_ci(report):
    """CI installs every program, so there a skip can only hide a test."""
    if report.skipped and os.environ.get("CI", "").lower() in ("true", "1"):
        reason = report.longrepr[-1] if isinstance(report.longrepr, tuple) else report.longrepr
        report.outcome, report.longrepr = "failed", f"No test may be skipped in CI. {reason}"
    return report


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped_in_ci((yield))


@pytest.fixture(autouse=True)
def same_deals_every_run(request, monkeypatch):
    """A game that a test starts through its pages gets a seed of its own, but the same one each run."""
    rng = Random(request.node.nodeid)
    monkeypatch.setattr("playnine.web.live.forms.new_seed", lambda: rng.randbytes(16).hex())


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
