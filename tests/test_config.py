from pathlib import Path

import pytest
import segno

from harness.servers import ROOT
from playnine import config
from playnine.config import VARIABLES, SettingError, Settings, seed_urls, settings_or_exit


def test_defaults():
    settings = Settings.from_env({"PORT": "", "REDIS_URL": " "})
    assert settings == Settings()
    assert (settings.port, settings.redis_url, settings.held_polls) == (8000, None, True)
    assert not settings.data_dir.is_relative_to(ROOT)


def test_every_variable():
    assert Settings.from_env(
        {
            "REDIS_URL": "rediss://:secret@localhost:6380/2",
            "PLAYNINE_DATA_DIR": "~/golf",
            "PORT": "9000",
            "PLAYNINE_PUBLIC_URL": "https://golf.example/nine/",
            "PLAYNINE_TRUSTED_PROXIES": "2",
            "PLAYNINE_RATE_LIMITS": "off",
            "PLAYNINE_HELD_POLLS": "OFF",
            "PLAYNINE_PACE": "0.5",
            "PLAYNINE_METRICS": "on",
        }
    ) == Settings(
        redis_url="rediss://:secret@localhost:6380/2",
        data_dir=Path.home() / "golf",
        port=9000,
        public_url="https://golf.example/nine",
        trusted_proxies=2,
        rate_limits=False,
        held_polls=False,
        pace=0.5,
        metrics=True,
    )


@pytest.mark.parametrize(
    ("variable", "value", "reason"),
    [
        ("PORT", "http", "whole number"),
        ("PORT", "65536", "1 to 65535"),
        ("PLAYNINE_TRUSTED_PROXIES", "-1", "whole number"),
        ("PLAYNINE_RATE_LIMITS", "maybe", "on or off"),
        ("PLAYNINE_PACE", "nan", "number"),
        ("PLAYNINE_PACE", "-1", "number"),
        ("PLAYNINE_PACE", "fast", "number"),
        ("PLAYNINE_DATA_DIR", __file__, "directory"),
        ("PLAYNINE_PUBLIC_URL", "golf.example", "https://"),
        ("PLAYNINE_PUBLIC_URL", "https://me:secret@golf.example", "user name"),
        ("PLAYNINE_PUBLIC_URL", "https://golf.example/?a=1", "query"),
        ("PLAYNINE_PUBLIC_URL", "https://golf .example", "space"),
        ("PLAYNINE_PUBLIC_URL", "https://golf.example/a;b", "path"),
        ("PLAYNINE_PUBLIC_URL", "https://golf.example/" + "a" * 200, "at most 200"),
        ("PLAYNINE_PUBLIC_URL", "https://golf..example", "empty"),
        ("PLAYNINE_PUBLIC_URL", "https://golf.example/../a", "path"),
        ("PLAYNINE_REDIS_OPTIONS", "secret", "options such as"),
        ("PLAYNINE_REDIS_OPTIONS", "password=secret", "needs REDIS_URL"),
        ("REDIS_URL", "redis://:secret@" + "a" * 64, "too long"),
        ("REDIS_URL", "unix://", "socket"),
        ("REDIS_URL", "redis://:secret@one:6379,", "host"),
        ("REDIS_URL", "redis://:secret@one:6379,two:port", "port"),
        ("REDIS_URL", "redis://:secret@one,two/3", "only database 0"),
        ("REDIS_URL", "rediss://:secret@localhost?ssl_cert_reqs=off", "none, optional or required"),
        ("REDIS_URL", "https://:secret@localhost", "redis://"),
        ("REDIS_URL", "redis://me:secret/1@localhost", "percent-encode"),
        ("REDIS_URL", "redis://:secret@", "host"),
        ("REDIS_URL", "redis://:secret@localhost/rooms", "database number"),
        ("REDIS_URL", "redis://:secret@localhost?colour=red", "option"),
        ("REDIS_URL", "rediss://:secret@localhost?ssl_ca_certs=/no/such.pem", "ssl_ca_certs"),
    ],
)
def test_a_bad_setting_is_named_with_its_reason(variable, value, reason):
    with pytest.raises(SettingError, match=f"^{variable} .*{reason}") as refusal:
        Settings.from_env({variable: value})
    assert "secret" not in str(refusal.value)


def test_the_password_is_not_in_the_repr():
    assert "secret" not in repr(Settings(redis_url="redis://:secret@localhost"))


def test_metrics_need_their_extra(monkeypatch):
    monkeypatch.setattr(config, "find_spec", lambda name: None)
    with pytest.raises(SettingError, match=r"PLAYNINE_METRICS .*\[metrics\]"):
        Settings.from_env({"PLAYNINE_METRICS": "on"})


@pytest.mark.parametrize(
    ("marker", "host", "holds_polls"),
    [
        ("VERCEL", "Vercel", True),
        ("AWS_LAMBDA_FUNCTION_NAME", "AWS Lambda", False),
        ("K_SERVICE", "Cloud Run", True),
        ("FUNCTIONS_WORKER_RUNTIME", "Azure Functions", False),
        ("CONTAINER_APP_NAME", "Azure Container Apps", True),
        ("DYNO", "Heroku", True),
    ],
)
def test_a_host_with_no_disk_needs_redis_and_holds_polls_where_that_is_cheap(marker, host, holds_polls):
    with pytest.raises(SettingError, match=f"REDIS_URL must be set on {host}: .*share no disk"):
        Settings.from_env({marker: "1"})
    settings = Settings.from_env({marker: "1", "REDIS_URL": "redis://localhost"})
    assert settings.serverless
    assert settings.held_polls == holds_polls
    for switch in ("on", "off"):
        asked = {marker: "1", "REDIS_URL": "redis://localhost", "PLAYNINE_HELD_POLLS": switch}
        assert Settings.from_env(asked).held_polls == (switch == "on")


def test_a_redis_address_may_name_several_nodes():
    url = "rediss://me:one,two@one:6379,[::1]:6380,three?client_name=a,b"
    assert Settings.from_env({"REDIS_URL": url}).redis_url == url
    nodes = ("one:6379", "[::1]:6380", "three")
    assert seed_urls(url) == [f"rediss://me:one,two@{node}?client_name=a,b" for node in nodes]


def test_options_can_be_added_to_a_redis_address_that_the_host_writes():
    def address(url, options):
        return Settings.from_env({"REDIS_URL": url, "PLAYNINE_REDIS_OPTIONS": options}).redis_url

    assert address("rediss://localhost", "ssl_cert_reqs=none") == "rediss://localhost?ssl_cert_reqs=none"
    assert address("redis://localhost?db=1", "?client_name=golf") == "redis://localhost?db=1&client_name=golf"
    with pytest.raises(SettingError, match=r"^PLAYNINE_REDIS_OPTIONS .*only these options"):
        address("redis://localhost", "socket_timeout=99")


@pytest.mark.parametrize("workers", ["two", "0", "-1", "1.5", "9999"])
def test_a_bad_number_of_workers_is_named(workers):
    with pytest.raises(SystemExit, match=r"^WEB_CONCURRENCY must be a whole number"):
        settings_or_exit({"WEB_CONCURRENCY": workers})


def test_a_missing_metrics_folder_is_named(tmp_path):
    with pytest.raises(SettingError, match=r"^PROMETHEUS_MULTIPROC_DIR must be a directory"):
        Settings.from_env({"PLAYNINE_METRICS": "on", "PROMETHEUS_MULTIPROC_DIR": str(tmp_path / "missing")})


@pytest.mark.parametrize("variable", [*VARIABLES, "WEB_CONCURRENCY", "PROMETHEUS_MULTIPROC_DIR"])
def test_no_value_of_any_setting_gives_a_traceback(tmp_path, variable):
    starts = ["", "~", "/", "https://", "https://a/", "redis://", "unix://", "rediss://a?ssl_ca_certs="]
    ends = ["", "x" * 5000, "9" * 5000, "\udcff", "²", "[", "%00", "a\nb", "..", "-1", "1e999", "a..b", "☃"]
    for value in (start + end for start in starts for end in ends):
        environ = {"PLAYNINE_DATA_DIR": str(tmp_path), "PLAYNINE_METRICS": "on", variable: value}
        try:
            settings = settings_or_exit(environ)
        except SystemExit as refusal:
            assert str(refusal).startswith(variable) and len(str(refusal)) < 400
        else:
            assert segno.make_qr(f"{settings.public_url}/join/KRTV").version <= 11
