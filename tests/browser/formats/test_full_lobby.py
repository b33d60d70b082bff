import time
from random import Random

from playwright.async_api import expect

from holecard.table import apply_command
from holecard.table.commands import Sit
from tests.support.browser.pages import TV, button, open_table

LONG_NAME = "Maximiliana Wolfeschlege"
NAMES_CUT_OR_SMALL = """(names) => names.filter((name) =>
  name.scrollWidth > name.clientWidth || parseFloat(getComputedStyle(name).fontSize) < innerHeight / 36)"""


async def test_the_last_to_join_is_whole_on_the_tv_and_then_nobody_is_asked_to_join(casino, new_page):
    code = await casino.table(host := await casino.person(), rules={"preset": "game_night"}, contest={})

    def fill_but_one(table):
        now, random = int(time.time() * 1000), Random(0)
        for number in range(999):
            apply_command(table, random.randbytes(16).hex(), f"Guest {number}", Sit("id"), now, random)

    casino.rewrite(code, fill_but_one)
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    hosting = await open_table(casino, new_page, code, host)
    await expect(tv.locator(".lobby-invite")).to_contain_text("Scan to join")
    await casino.sit(code, LONG_NAME)
    names = tv.locator(".lobby .name")
    await expect(names.first).to_have_text(LONG_NAME)
    await expect(tv.locator(".lobby li").last).to_be_in_viewport(ratio=1)
    assert await names.evaluate_all(NAMES_CUT_OR_SMALL) == []
    await expect(button(hosting, "The party is full")).to_be_disabled()
    for page in (tv, hosting):
        await expect(page.locator(".lobby-invite")).to_contain_text("Full: scan to watch")
        await expect(page.get_by_text("Scan to join")).to_have_count(0)
