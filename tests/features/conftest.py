import pytest

from playnine.features.clubhouse.storage import blocks
from tests.support.party import EVERY_MOMENT, Party
from tests.support.scenes import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture(params=[pytest.param(moment, marks=pytest.mark.sweep) for moment in EVERY_MOMENT])
def party(request, site):
    """Three players, once for every phase."""
    return Party(site, request.param)


@pytest.fixture
def small_volumes(monkeypatch):
    """A clubhouse then fills one with three games, rather than 140."""
    monkeypatch.setattr(blocks, "ENTRIES_A_BLOCK", 2)
    monkeypatch.setattr(blocks, "RECENT", 1)
