"""Draws `web/art/icon_*.png` from `icon.svg`: `uv run python -m tools.home_screen_icons`."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser.chromium import find_chromium
from tools.page_sources import WEB

# Pixels across, the cards' share of that, and the corners' radius. iOS rounds the corners itself, and Android
# may cut a maskable icon down to a circle four fifths as wide.
ICONS = {
    "192": (192, "78%", "22%"),
    "512": (512, "78%", "22%"),
    "maskable": (512, "64%", "0"),
    "apple": (180, "76%", "0"),
}

if __name__ == "__main__":
    cards = (WEB / "art/icon.svg").read_text()
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        for name, (size, share, radius) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            felt = f"position: fixed; inset: 0; background: #0f5a3e; border-radius: {radius}"
            page.set_content(
                f'<div style="{felt}; display: grid; place-items: center">'
                f'<div style="width: {share}; display: grid">{cards}</div></div>'
            )
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.save(WEB / f"art/icon_{name}.png", optimize=True)
