import tomllib
from importlib.metadata import metadata, requires

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from harness.servers import ROOT


def needed(lines, extras=()):
    """These requirements and theirs, as they apply in the image."""
    for requirement in map(Requirement, lines or []):
        places = [{"extra": extra, "sys_platform": "linux"} for extra in ("", *extras)]
        if not requirement.marker or any(map(requirement.marker.evaluate, places)):
            yield requirement
            yield from needed(requires(requirement.name), requirement.extras)


@pytest.mark.parametrize(("extra", "more_pins"), [("metrics", []), ("dev", ["requirements-dev.txt"])])
def test_everything_that_the_image_or_the_tests_need_is_pinned(extra, more_pins):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    lines = [
        line for name in ["requirements.txt", *more_pins] for line in (ROOT / name).read_text().splitlines()
    ]
    pinned = [Requirement(line) for line in lines if line[0] != "#"]
    pins = {canonicalize_name(pin.name): str(pin.specifier).removeprefix("==") for pin in pinned}
    wanted = list(needed(project["dependencies"] + project["optional-dependencies"][extra]))
    names = {canonicalize_name(requirement.name) for requirement in wanted}
    assert set(pins) >= names
    assert [each for each in wanted if pins[canonicalize_name(each.name)] not in each.specifier] == []
    # A pin that the oldest Python cannot install needs a marker.
    for pin in pinned:
        if not pin.marker and canonicalize_name(pin.name) in names:
            assert "3.11.0" in SpecifierSet(metadata(pin.name).get("Requires-Python", "")), pin


def test_vercel_gets_the_same_pins():
    constraints = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["uv"][
        "constraint-dependencies"
    ]
    lines = (ROOT / "requirements.txt").read_text().splitlines()
    assert constraints == [line for line in lines if line[0] != "#"]
