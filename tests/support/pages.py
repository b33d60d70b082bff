"""Using the pages as a person does."""

from playwright.async_api import expect

HOST = "cards.test"
PHONE = (390, 664)
LAPTOP = (1366, 768)


def address(server, path=""):
    return f"http://{HOST}:{server.port}/{path}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def tap(page, name):
    """Tap a button once it is enabled and the page has stopped guarding against a double tap."""
    await expect(button(page, name)).to_be_enabled()
    await expect(page.locator("body.just-tapped")).to_have_count(0)
    await button(page, name).click()


async def sit_down(page, name=None):
    if name:
        await page.get_by_label("Your name").fill(name)
    await tap(page, "Sit down")
    await expect(page.locator(".seat.mine")).to_be_visible()


def seat(page, number):
    return page.get_by_role("region", name=f"Seat {number + 1}")


async def expect_cards(area, *names):
    cards = area.locator(".fan .card")
    await expect(cards).to_have_count(len(names))
    for place, name in enumerate(names):
        await expect(cards.nth(place)).to_have_attribute("aria-label", name)
