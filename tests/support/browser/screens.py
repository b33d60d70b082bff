"""The screens that the pages must fit, and looking at a page on each."""

import os
from contextlib import asynccontextmanager
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import LAPTOP, PHONE, TV

# Without Prettier's closing semicolon, so that it is an expression.
FAULTS = Path(__file__).with_name("layout_faults.js").read_text().removesuffix(";\n")
SET_OPACITY = "(opacity) => (document.body.style.opacity = opacity)"
# DejaVu is as wide as system fonts get. Without it, the page keeps its own font.
SET_WIDE_FONT = """(isOn) => {
  const wide = `font-family: "DejaVu Sans", system-ui; --serif: "DejaVu Serif", Georgia, serif`;
  document.documentElement.style.cssText = isOn ? wide : "";
}"""
HAS_WIDE_FONT = """new FontFace("wide", 'local("DejaVu Sans")').load().then(() => true, () => false)"""


class Screen(NamedTuple):
    """A viewport in CSS pixels, and the browser's font size. A roomy one shows every seat at once."""

    width: int
    height: int
    font: int = 16
    is_roomy: bool = True
    has_wide_font: bool = False

    def __str__(self):
        font = f"-font{self.font}" * (self.font != 16) + "-wide" * self.has_wide_font
        return f"{self.width}x{self.height}{font}"


SMALLEST_PHONE = Screen(320, 568)
SIDEWAYS = Screen(664, 340)
ZOOMED_150 = Screen(260, 443, is_roomy=False)
ZOOMED_200 = Screen(195, 332, is_roomy=False)
LARGE_FONT = Screen(*PHONE, font=24, is_roomy=False)
WIDE = [Screen(960, 540), Screen(*LAPTOP), Screen(*TV)]
USUAL = [Screen(360, 640), Screen(*PHONE), Screen(844, 390), *WIDE[1:]]
TIGHT = [SMALLEST_PHONE, SIDEWAYS, Screen(740, 360), ZOOMED_150, ZOOMED_200, LARGE_FONT]


def in_a_wide_font(*screens):
    return [screen._replace(has_wide_font=True) for screen in screens]


def screenshot_path(name):
    """Where to keep a picture, if HOLECARD_SCREENSHOTS names a folder for them."""
    folder = os.environ.get("HOLECARD_SCREENSHOTS")
    return folder and Path(folder, f"{name}.png")


def expect_none(faults):
    if faults:
        pytest.fail("\n".join(faults))


@asynccontextmanager
async def font_size(page, pixels):
    """Set the browser's own font size for a while, and check that the page follows it."""
    if pixels == 16:
        yield
        return
    settings = await page.context.new_cdp_session(page)
    await settings.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    await expect(page.locator("body")).to_have_css("font-size", f"{pixels}px")
    yield
    await settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


@asynccontextmanager
async def wide_font(page, is_wanted):
    if not is_wanted:
        yield
        return
    if os.environ.get("CI"):
        assert await page.evaluate(HAS_WIDE_FONT), "No wide font: run `apt install fonts-dejavu-core`."
    await page.evaluate(SET_WIDE_FONT, True)
    yield
    await page.evaluate(SET_WIDE_FONT, False)


async def look(page, name, screens):
    """What does not fit, on each of these screens."""
    faults = []
    # Painting each size costs far more than laying it out, and only a screenshot needs it.
    await page.evaluate(SET_OPACITY, "" if screenshot_path(name) else "0")
    for has_wide_font, alike in groupby(screens, lambda screen: screen.has_wide_font):
        # The font comes first, since the page measures its words again when its size changes.
        async with wide_font(page, has_wide_font):
            for screen in alike:
                await page.set_viewport_size({"width": screen.width, "height": screen.height})
                async with font_size(page, screen.font):
                    found = await page.evaluate(FAULTS, screen.is_roomy)
                    faults += [f"{name}, {screen}: {fault}" for fault in found]
                    if path := screenshot_path(f"{name}-{screen}"):
                        await page.screenshot(path=path)
    await page.evaluate(SET_OPACITY, "")
    return faults
