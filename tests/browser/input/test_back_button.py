from playwright.async_api import expect

from tests.support.browser.pages import address, button, from_menu


async def arrive_from_the_home_page(casino, new_page):
    host = await casino.person()
    code = await casino.table(host)
    await (page := await new_page(host)).goto(address(casino.servers[0]))
    await page.goto(address(casino.servers[0], f"t/{code}"))
    return page


async def back(page):
    await page.evaluate("void setTimeout(() => history.back())")


async def test_back_closes_a_sheet_then_the_chat_and_only_then_leaves(casino, new_page):
    page = await arrive_from_the_home_page(casino, new_page)
    await button(page, "Chat").click()
    await from_menu(page, "Host", "Rules and timers")
    await back(page)
    await expect(page.locator("dialog[open]")).to_have_count(0)
    await expect(page.locator("#chat")).to_be_visible()
    await back(page)
    await expect(page.locator("#chat")).to_be_hidden()
    await expect(page.locator("#felt")).to_be_visible()
    await back(page)
    await expect(page).to_have_url(address(casino.servers[0]))


async def test_what_was_closed_by_hand_or_by_a_reload_costs_no_extra_back(casino, new_page):
    page = await arrive_from_the_home_page(casino, new_page)
    for opener, closer in [("Menu", "Close"), ("Chat", "Close chat"), ("Invite", "Close")]:
        await button(page, opener).click()
        await button(page, closer).click()
    await button(page, "Menu").click()
    await page.reload()
    await expect(button(page, "Menu")).to_be_visible()
    await back(page)
    await expect(page).to_have_url(address(casino.servers[0]))


async def test_back_does_not_bring_a_replaced_invite_back_to_the_address_bar(casino, new_page):
    page = await arrive_from_the_home_page(casino, new_page)
    await from_menu(page, "Host")
    old = page.url
    await button(page, "Replace invite").click()
    await expect(page).not_to_have_url(old)
    await expect(page.locator("#host")).to_be_hidden()
    await from_menu(page)
    new = page.url
    await back(page)
    await expect(page.locator("dialog[open]")).to_have_count(0)
    await expect(page).to_have_url(new)
