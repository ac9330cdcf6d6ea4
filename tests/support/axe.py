"""Checks a page in Chromium against WCAG 2.2 AA with axe-core."""

from axe_playwright_python.sync_playwright import Axe

OPTIONS = {
    "runOnly": {"type": "tag", "values": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]},
    "resultTypes": ["violations"],
    # Preloading fetches the style sheets again from script, only for rules about media and orientation.
    "preload": False,
}


def violations(page):
    """One readable line for each element that breaks a rule. The page's CSP stays in force."""
    found = Axe().run(page, options=OPTIONS).response["violations"]
    return [
        f"{rule['id']} at {' '.join(node['target'])}: {' '.join(node['failureSummary'].split())}"
        for rule in found
        for node in rule["nodes"]
    ]
