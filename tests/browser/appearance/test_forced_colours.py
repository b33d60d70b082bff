import io

import pytest
from PIL import Image
from playwright.async_api import expect

from tests.support.browser.pages import button, open_table, scan, seat
from tests.support.browser.screens import screenshot_path


async def share_of_red(area):
    picture = Image.open(io.BytesIO(await area.screenshot())).convert("RGB")
    counts = picture.getcolors(picture.width * picture.height)
    reds = sum(count for count, (red, green, blue) in counts if red > 150 and max(green, blue) < 80)
    return reds / (picture.width * picture.height)


@pytest.mark.parametrize("scheme", ["dark", "light"])
async def test_the_qr_code_suits_chips_and_turn_marks_survive_forced_colours(casino, new_page, scheme):
    code = await casino.table(cards="8H TS 6C  8D TC 9S  2H", rules={"preset": "strip", "min_bet": 500})
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    options = {"forced_colors": "active", "color_scheme": scheme}
    page = await open_table(casino, new_page, code, ann.person, **options)
    assert await share_of_red(button(page, "$5")) > 0.3
    await ann.bet()
    await bob.bet()
    await ann.move("split")
    await expect(page.locator("#status")).to_have_text("Your turn · hand 1 of 2")
    # More than its rank alone would make red.
    assert await share_of_red(seat(page, 0).get_by_role("img", name="8 of diamonds")) > 0.08
    await button(page, "Hint").click()
    for marked, plain, mark in [
        (".seat.on-turn", ".seat:nth-child(2)", "outline"),
        (".hand.on-turn .total", ".mine .hand:not(.on-turn) .total", "background-color"),
        ("#moves .best", "[data-move=surrender]", "outline"),
    ]:
        style = "(node, name) => getComputedStyle(node).getPropertyValue(name)"
        assert await page.locator(marked).evaluate(style, mark) != await page.locator(plain).evaluate(
            style, mark
        )
    if path := screenshot_path(f"forced-colours-{scheme}"):
        await page.screenshot(path=path)
    await button(page, "Invite").click()
    assert (await scan(page.locator("#invite"))).endswith(code)
