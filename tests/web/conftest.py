import pytest

from tests.support.party import EVERY_MOMENT, Party
from tests.support.scenes import Site


@pytest.fixture
def site(tmp_path):
    return Site(tmp_path)


@pytest.fixture(params=[pytest.param(moment, marks=pytest.mark.sweep) for moment in EVERY_MOMENT])
def party(request, site):
    """Three players, once for every phase."""
    return Party(site, request.param)
