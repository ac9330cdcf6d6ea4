"""The home screen's icons and the picture in a chat app's preview. Run ./scripts/make-pictures."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from harness.programs import CHROMIUM_OPTIONS, find_program
from playnine.web.render.assets import project_folder
from playnine.web.routes.site import ICON_SIZES

STATIC = project_folder("static")
HEAD = f"""<!DOCTYPE html><meta charset="utf-8"><base href="{STATIC.as_uri()}/">
<link rel="stylesheet" href="css/base.css"><link rel="stylesheet" href="css/cards.css">
<link rel="stylesheet" href="css/pages.css">"""
ICON = '<img src="art/app-icon.svg" style="display: block; width: 100vw">'
# No words but the name, so that it suits every language. Some apps show only the middle square.
PREVIEW = """<div style="height: 100vh; background: url(art/course.svg) bottom / cover; text-align: center">
<img src="art/logo.svg" width="590" style="margin: 55px 0 35px">
<div class="fan" style="font-size: 60px"><span class="card c3"><b>3</b></span><span class="card c0"><b>0</b>
</span><span class="card c-5"><b>−5</b></span></div></div>"""


def main():
    pictures = {f"app-icon-{size}": (ICON, size, size) for size in (180, *ICON_SIZES)}
    pictures["preview"] = (PREVIEW, 1200, 630)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        page = playwright.chromium.launch(
            executable_path=find_program("chromium"), args=CHROMIUM_OPTIONS
        ).new_page()
        for name, (body, width, height) in pictures.items():
            source = Path(folder, f"{name}.html")
            source.write_text(HEAD + body, encoding="utf-8")
            page.set_viewport_size({"width": width, "height": height})
            page.goto(source.as_uri())
            page.evaluate("document.fonts.ready")
            page.screenshot(path=STATIC / "art" / f"{name}.png")


if __name__ == "__main__":
    main()
