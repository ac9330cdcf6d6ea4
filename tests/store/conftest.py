import secrets
from contextlib import closing

import pytest

from playnine.store import open_store


@pytest.fixture(params=["sqlite", "redis", "cluster", "tls_redis"])
def address(request, tmp_path):
    """The arguments of `open_store`, for each kind of store."""
    return None if request.param == "sqlite" else request.getfixturevalue(f"{request.param}_url"), tmp_path


@pytest.fixture
def store(address):
    with closing(open_store(*address)) as store:
        yield store


@pytest.fixture
def other_store(address):
    """The same store, as another server has it open."""
    with closing(open_store(*address)) as store:
        yield store


@pytest.fixture
def code():
    """Tests share their Redis, so each has a room of its own."""
    return secrets.token_hex(6).upper()
