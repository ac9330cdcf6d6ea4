import pytest

from tests.support.party import EVERY_MOMENT
from tests.support.rooms import Seated


@pytest.fixture(params=EVERY_MOMENT)
def seated(request):
    """Three players, once for every phase."""
    return Seated(request.param)
