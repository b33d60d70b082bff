"""Draws `web/art/preview_*.png` from their SVG sources: `uv run python -m tools.preview_pictures`."""

import io

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support.browser.chromium import find_chromium
from tools.page_sources import WEB

if __name__ == "__main__":
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium(), args=["--disable-lcd-text"])
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        for source in (WEB / "art").glob("preview_*.svg"):
            page.goto(source.as_uri())
            picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
            picture.quantize(128, Image.Quantize.MAXCOVERAGE).save(source.with_suffix(".png"), optimize=True)
