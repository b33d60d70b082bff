import pytest
from playwright.async_api import expect

from tests.support.browser.pages import address
from tests.support.clients import eventually

# A headless browser has no screen, so this stands in for its part. A lock ends when the page is hidden.
SCREEN = """
  window.screenLocks = { held: [], refuses: false, refused: 0 };
  Object.defineProperty(navigator, "wakeLock", { value: { async request(kind) {
    if (screenLocks.refuses || kind !== "screen") throw new Error(String(++screenLocks.refused));
    screenLocks.held.push(new EventTarget());
    return screenLocks.held.at(-1);
  } } });
  window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) for (const lock of screenLocks.held.splice(0)) lock.dispatchEvent(new Event("release"));
    document.dispatchEvent(new Event("visibilitychange"));
  };
"""


@pytest.mark.parametrize("view", ["", "?tv"])
async def test_the_screen_is_kept_awake_again_on_return_and_after_a_refusal(casino, new_page, view):
    await (page := await new_page()).add_init_script(SCREEN)
    await page.goto(address(casino.servers[0], f"t/{await casino.table()}{view}"))
    await expect(page.locator("#felt")).to_be_visible()

    async def until(condition):
        await eventually(lambda: page.evaluate(condition), condition)

    await until("screenLocks.held.length === 1")
    await page.evaluate("hide(true)")
    assert await page.evaluate("screenLocks.held.length") == 0
    await page.evaluate("hide(false)")
    await until("screenLocks.held.length === 1")

    await page.evaluate("hide(true); screenLocks.refuses = true; hide(false)")
    await until("screenLocks.refused === 1")
    await page.evaluate("screenLocks.refuses = false")
    await page.locator("#seats").click()
    await until("screenLocks.held.length === 1")
