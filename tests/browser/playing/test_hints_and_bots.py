from playwright.async_api import expect

from tests.support.browser.pages import (
    TV,
    address,
    button,
    from_menu,
    open_from_home,
    open_table,
    seat,
    sit_down,
    tap,
)


async def test_a_hint_prices_each_move_and_the_tv_shows_the_chances_until_the_host_says_no(casino, new_page):
    person = await casino.person()
    code = await casino.table(person, cards="T K 6 9  2")
    await (ann := await casino.join(code, person)).do("sit", buy_in=50_000)
    phone = await open_table(casino, new_page, code, person)
    await ann.bet(10_000)
    await expect(button(phone, "Hit")).to_be_enabled()
    assert not await phone.evaluate("received.includes('odds')")

    await button(phone, "Hint").click()
    await button(phone, "What each move wins on average").click()
    for move, worth in [("Surrender", "Best −$50"), ("Hit", "−$50.69"), ("Stand", "−$54.30")]:
        await expect(button(phone, move)).to_have_accessible_description(worth)
    await expect(phone.locator("[data-move=split][data-worth]")).to_have_count(0)
    tv = await open_table(casino, new_page, code, person, view="?tv", size=TV, on=1)
    await expect(tv.get_by_role("region", name="Dealer")).to_contain_text("23% to bust")
    await expect(seat(tv, 0)).to_contain_text("21% to win")
    await expect(phone.get_by_text("to bust")).to_have_count(0)

    await tap(phone, "Hit")
    await ann.until(lambda: ann.events("move"))
    await phone.reload()
    await expect(phone.locator(".best")).to_have_text("Stand")
    await expect(seat(tv, 0)).not_to_contain_text("21% to win")

    await from_menu(phone, "Host")
    await phone.get_by_label("Allow hints, live odds").uncheck()
    await expect(phone.locator("#hint, .best").filter(visible=True)).to_have_count(0)
    await expect(tv.get_by_text("% to")).to_have_count(0)
    await phone.get_by_label("Allow hints, live odds").check()
    await expect(tv.get_by_text("% to")).to_have_count(2)


async def test_a_hint_says_when_the_shoe_is_too_short_for_odds(casino, new_page):
    def deal_the_shoe_down(table):
        shoe = table.game.dealer.shoe
        shoe.discard([shoe.draw() for _ in range(40)])

    code = await casino.table(cards="3 4 5 6 7 T J Q " * 4 + "8 8 9 9 9 K K K  8 K 8 9 A A A A 2 2 2 2")
    casino.rewrite(code, deal_the_shoe_down)
    ann = await casino.sit(code)
    phone = await open_table(casino, new_page, code, ann.person, size=(360, 640))
    await ann.bet()
    await button(phone, "Hint").click()
    await expect(phone.locator("#controls").get_by_text("No odds")).to_be_visible()
    await expect(phone.locator("[data-worth]")).to_have_count(0)


async def test_the_forms_show_the_house_edge_and_the_chart_follows_the_rules(casino, new_page):
    page = await new_page(await casino.person())
    await page.goto(address(casino.servers[0]))
    await open_from_home(page)
    await from_menu(page, "Host", "Rules and timers")
    await page.get_by_label("Preset").select_option("plain")
    await expect(page.get_by_text("House edge 1.93%")).to_be_visible()
    await page.locator("#settings .primary").click()
    await expect(page.locator("#settings")).to_be_hidden()

    eleven = page.get_by_role("row").filter(has=page.get_by_role("rowheader", name="11"))
    await button(page, "Strategy").click()
    await expect(eleven.get_by_role("cell")).to_have_text(["H"] * 10)
    await expect(page.get_by_role("table")).to_have_count(2)
    await page.keyboard.press("Escape")

    await from_menu(page, "Host", "Rules and timers")
    await page.get_by_label("Preset").select_option("classic")
    await expect(page.get_by_text("House edge −0.21%")).to_be_visible()
    await button(page, "Apply from the next round").click()
    await expect(page.locator("dialog[open]")).to_have_count(0)
    await button(page, "Strategy").click()
    await expect(eleven.get_by_role("cell")).to_have_text(["DH"] * 10)


async def test_a_host_plays_beside_bots_reads_the_review_and_a_friend_takes_a_bots_seat(casino, new_page):
    person = await casino.person()
    code = await casino.table(person, cards="6 T 7  5 K T", result=0)
    host = await open_table(casino, new_page, code, person)
    await from_menu(host, "Host", "Add a bot")
    await expect(host.get_by_text("Sit down first")).to_be_visible()
    await host.keyboard.press("Escape")
    await sit_down(host)
    await from_menu(host, "Host", "Add a bot")
    await expect(seat(host, 1)).to_contain_text("Pip(bot)")
    await host.keyboard.press("Escape")

    await button(host, "$25").click()
    await tap(host, "Deal")
    await tap(host, "Stand")
    await expect(seat(host, 1)).to_contain_text("+$10")
    await from_menu(host, "Standings", "Who played best?")
    bot, ann = [host.locator("#review-scores li").nth(place) for place in (0, 1)]
    await expect(bot).to_contain_text("100% · 1 of 1 best")
    await expect(ann).to_contain_text("Costliest: stood with 6-5 against 7 in round 1. To double was worth $")
    await host.keyboard.press("Escape")

    await from_menu(host, "Host")
    for number in range(2, 7):
        await button(host, "Add a bot").click()
        await expect(seat(host, number)).to_contain_text("(bot)")
    await expect(button(host, "Add a bot")).to_be_disabled()
    await sit_down(await open_table(casino, new_page, code), "Bob")
    await expect(seat(host, 6)).to_contain_text("Bob")
