"""Every page, drawn in the pseudo-language. See "Adding a message" in CONTRIBUTING.md."""

import pytest
from flask import request

from tests.i18n.pseudo import TAG, Pseudo
from tests.i18n.tour import ADDRESS, Tour
from tests.support.catalogue import extracted
from tests.support.scenes import Site

# They answer with no words.
WORDLESS = {"site"}


@pytest.mark.slow
def test_every_word_on_every_page_comes_whole_from_the_catalogue(tmp_path, caplog):
    caplog.set_level("WARNING", "playnine")
    site, pseudo = Site(tmp_path, public_url=f"https://{ADDRESS}"), Pseudo(extracted())
    context, reached, checked, faults = site.app.extensions["playnine"], set(), set(), {}
    context.languages.add(pseudo)
    site.app.before_request(lambda: reached.add(request.url_rule and request.url_rule.rule))

    for where, page, proper in Tour(site, TAG).pages():
        assert page.status != 500, where
        is_page = "html" in page.headers.get("Content-Type", "") and page.status not in (204, 301, 303, 308)
        if is_page and page.html and page.html not in checked:
            checked.add(page.html)
            assert f'<html lang="{TAG}"' in page.html, where
            for fault in pseudo.faults(page.html, proper):
                faults.setdefault(fault, where)

    templates = context.renderer({"HTTP_ACCEPT_LANGUAGE": TAG}).templates
    for name in set(templates.list_templates()) - {each.name for each in templates.cache.values()}:
        faults[f"never drawn: templates/{name}"] = "add a scene to the gallery, or a Stop to tour.py"
    for rule in site.app.url_map.iter_rules():
        if "GET" in rule.methods and rule.rule not in reached and rule.endpoint.split(".")[0] not in WORDLESS:
            faults[f"never visited: {rule.rule}"] = "add a Stop to tour.py"
    if faults:
        pytest.fail("\n".join(f"{fault}\n    {where}" for fault, where in sorted(faults.items())), False)
