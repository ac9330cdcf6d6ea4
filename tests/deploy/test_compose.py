"""Compose drops, without a word, any setting that its file does not name."""

import re

from harness.servers import ROOT
from playnine.config import VARIABLES

DECIDED_BY_THE_CONTAINERS = {
    "REDIS_URL",
    "PLAYNINE_REDIS_OPTIONS",
    "PLAYNINE_DATA_DIR",
    "PLAYNINE_IMAGE",
    "PORT",
}


def test_compose_hands_on_every_setting_that_is_the_owner_s_to_choose():
    handed_on = re.findall(r"^ +(\w+): \$\{\1:-\w*\}$", (ROOT / "compose.yaml").read_text(), re.MULTILINE)
    assert set(handed_on) == set(VARIABLES) - DECIDED_BY_THE_CONTAINERS | {"WEB_CONCURRENCY"}
