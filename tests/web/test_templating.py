import tempfile

import pytest
from jinja2 import Environment

from playnine.web.render.renderer import Renderer
from playnine.web.render.templates import compile_templates
from tests.support.party import Party


@pytest.fixture(autouse=True)
def own_templates(monkeypatch):
    """Apps elsewhere share theirs, but here each test must see them loaded."""
    monkeypatch.setattr("playnine.web.context.Renderer", Renderer)


def test_templates_compiled_beforehand_are_not_compiled_again(site, monkeypatch):
    compile_templates()
    monkeypatch.setattr(Environment, "compile", None)
    assert Party(site, "playing").tv.page.phase == "playing"


def test_pages_are_drawn_where_nothing_can_be_written(site, monkeypatch):
    def read_only(**arguments):
        raise OSError("Read-only file system")

    monkeypatch.setattr(site.renderer.templates.bytecode_cache, "load_bytecode", lambda bucket: None)
    monkeypatch.setattr(tempfile, "NamedTemporaryFile", read_only)
    assert site.browser(at="/").page.status == 200
