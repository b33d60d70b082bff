"""Input as people give it, and answers in their words."""

import asyncio

from playwright.async_api import expect

from holecard.store import keys
from tests.support.browser.pages import LAPTOP, TV, address, button, from_menu, host_person, open_table, tap
from tests.support.playing import hosted, stand_through, watch_code


async def test_a_german_newcomer_pastes_a_message_and_types_amounts_their_way(casino, new_page):
    code = await casino.table(cards="T T 9 8")
    page = await new_page(locale="de-DE", size=LAPTOP)
    await page.goto(address(casino.servers[0]))
    await page.locator("#name").fill("Jörg\u200b")
    await page.locator("#code").fill(f"Thanks! Code: {code}, ab 20 Uhr")
    await page.locator("#code").press("Enter")
    await page.locator("#buy-in").fill("2,000")
    await page.locator("#sit").click()
    await expect(page.locator("#toast")).to_contain_text("„2,000“")
    await page.locator("#buy-in").fill("2.000")
    await expect(page.locator("body.just-tapped")).to_have_count(0)
    await page.locator("#sit").click()
    await expect(page.locator(".seat.mine .name")).to_have_text("Jörg")
    await page.locator("#bet-amount").fill("25,00 $")
    await expect(page.locator("#send-bet")).to_be_enabled()
    await expect(page.locator("body.just-tapped")).to_have_count(0)
    await page.keyboard.press("b")
    await expect(page.locator("#my-stack")).to_have_text("1.975 $")
    await expect(button(page, "Halten")).to_be_enabled()
    await expect(page.locator("body.just-tapped")).to_have_count(0)
    await page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'ы', code: 'KeyS' }))")
    await expect(page.locator("#my-stack")).to_have_text("2.025 $")


async def test_a_browser_that_drops_cookies_is_told_that_they_are_needed(casino, new_page):
    page = await new_page()

    async def without_its_cookie(route):
        # Made elsewhere, so that the browser's jar never sees it.
        made = await casino.request("POST", "/api/players", json=route.request.post_data_json)
        await route.fulfill(json=made.json())

    await page.route("**/api/players", without_its_cookie)
    await page.goto(address(casino.servers[0], f"t/{await casino.table()})."))
    await page.get_by_label("Your name").fill("Ann")
    await tap(page, "Sit down")
    await expect(page.get_by_text("Holecard needs cookies")).to_be_visible()


async def test_each_wrong_value_in_the_rules_form_is_named_by_its_label_and_marked(casino, new_page):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person)
    await from_menu(page, "Host", "Rules and timers")
    for label, typed, told in [
        ("Largest bet", "abc", "Largest bet must be in dollars"),
        ("Smallest buy-in", "20k", "Smallest buy-in must be whole dollars from $1 to $10,000, not $20,000."),
        ("Smallest bet", "2000", "Smallest bet cannot be more than the largest, $1,000."),
        ("Decks", "9", "Decks must be a whole number from 1 to 8."),
        ("Seconds to bet", "soon", "Seconds to bet must be a number."),
        ("Table name", "x" * 30, "A name can have up to 24 characters. This one has 30."),
    ]:
        field = page.locator("#settings").get_by_label(label, exact=True)
        before = await field.input_value()
        await field.fill(typed)
        await tap(page, "Apply from the next round")
        await expect(page.locator("#settings .problem")).to_contain_text(told)
        await expect(page.locator("[aria-invalid=true]")).to_have_value(typed)
        await field.fill(before)


async def test_someone_whose_money_is_at_another_table_is_shown_the_way_there(casino, new_page):
    there, ann = await hosted(casino)
    await ann.do("add_chips", amount=950_000)
    page = await open_table(casino, new_page, await casino.table(), ann.person)
    await expect(page.locator("#top-up-reason")).to_contain_text("Your $10,000 is at \u2068Ann’s table")
    link = page.get_by_role("link", name="Go to that table")
    await expect(link).to_have_attribute("href", address(casino.servers[0], f"t/{there}"))
    await casino.request("POST", "/api/me/streaming", ann.person, json={"streaming": True})
    await expect(link).to_have_attribute("href", "#")
    await link.click()
    await expect(page).to_have_url(address(casino.servers[0], f"t/{await watch_code(casino, there)}"))
    await from_menu(page, "Leave table")
    await expect(page.locator("#seat-news")).to_have_text(
        "You have left your seat. $10,000 went back to your bankroll."
    )


async def test_a_hint_holds_even_money_against_what_the_blackjack_is_worth(casino, new_page):
    code, ann = await hosted(casino, cards="A A K 5")
    await ann.bet()
    page = await open_table(casino, new_page, code, ann.person)
    await tap(page, "Hint")
    await tap(page, "What each move wins on average")
    # 15 of the 49 unseen cards make it a push.
    await expect(button(page, "No thanks")).to_have_attribute("data-worth", "Best +$10.41")
    await expect(button(page, "Even money")).to_have_attribute("data-worth", "+$10")


async def test_a_buy_in_waits_with_its_place_in_the_queue_through_a_reload(casino, new_page):
    code = await casino.table()
    seated = [await casino.sit(code, f"P{number}") for number in range(7)]
    page = await open_table(casino, new_page, code, await casino.person("Hal"))
    await page.get_by_label("Buy-in", exact=True).fill("50")
    await tap(page, "Queue for a seat")
    await expect(page.get_by_text("A buy-in must be whole dollars from $100 up, not $50.")).to_be_visible()
    await page.get_by_label("Buy-in", exact=True).fill("2k")
    await tap(page, "Queue for a seat")
    await expect(page.get_by_text("You are next")).to_be_visible()
    await page.reload()
    await seated[0].do("leave")
    await expect(page.locator("#my-stack")).to_have_text("$2,000")


async def test_the_owner_finds_a_watcher_who_only_reacts_and_bans_a_rude_name_off_the_tv(casino, new_page):
    code, ann = await hosted(casino, cards="T T T  9 9 8", result=0)
    rude = await casino.sit(code, "Rudolph")
    await asyncio.gather(stand_through(ann, 1), stand_through(rude, 1))
    await ann.do("leave")
    page = await open_table(casino, new_page, code, ann.person)
    tv = await open_table(casino, new_page, await watch_code(casino, code), view="?tv", size=TV)
    await (await casino.join(code, await casino.person("Quiet"))).do("react", emoji="🔥")
    await from_menu(page, "Standings")
    await expect(page.locator("#recap")).to_contain_text("share the lead, up $10 each.")
    await page.keyboard.press("Escape")
    await from_menu(page, "Host")

    async def order(name, action):
        await expect(page.locator("body.just-tapped")).to_have_count(0)
        await host_person(page, name, action)

    await order("Quiet", "Mute")
    await expect(tv.locator("#tv-standings")).to_contain_text("Rudolph")
    await order("Rudolph", "Hide name")
    await expect(tv.locator("body")).not_to_contain_text("Rudolph")
    await order("Rudolph", "Remove")
    await order("Rudolph", "Ban")
    await rude.until(lambda: rude.state["banned"] and rude.state["muted"])


async def test_the_tv_keeps_the_seated_on_its_board_and_counts_the_rest(casino, new_page):
    code = await casino.table()
    for number in range(9):
        await (await casino.sit(code, f"Gone {number}")).do("leave")
    for name in ("Yan", "Zoe"):
        await casino.sit(code, name)
    board = (await open_table(casino, new_page, code, view="?tv", size=TV)).locator("#tv-standings")
    for text in ("Yan", "Zoe", "and 4 more"):
        await expect(board).to_contain_text(text)


async def test_a_sheet_opened_in_an_outage_fills_by_itself_afterwards(casino, new_page):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person)
    await page.route("**/api/me/movements", lambda route: route.abort(), times=1)
    await from_menu(page, "My bankroll")
    await expect(page.get_by_text("Opening balance")).to_be_visible()
    await expect(page.locator("#statement .problem")).to_be_hidden()


async def test_a_table_that_has_stopped_on_a_fault_says_so_until_it_is_mended(own_casino, new_page):
    casino = await own_casino(1)
    code, ann = await hosted(casino, cards="T T T  9 9 8", result=0)
    bob = await casino.sit(code, "Bob")
    page = await open_table(casino, new_page, code, bob.person)
    await asyncio.gather(ann.bet(), bob.bet())
    await ann.do("leave")
    # One damaged amount would be worked out again from the other.
    casino.redis.hset(keys.PLAYER % ann.person.id, mapping={"bankroll": "lots", "granted": "plenty"})
    await tap(page, "Stand")
    await expect(page.locator("#link-status")).to_contain_text("This table has stopped on a fault")
    casino.redis.hset(keys.PLAYER % ann.person.id, mapping={"bankroll": 950_000, "granted": 1_000_000})
    await bob.do("here")
    await expect(page.locator("#link-status")).to_be_empty()


async def test_the_page_tells_of_this_table_and_not_of_blackjack_at_large(casino, new_page):
    code, ann = await hosted(casino, rules={"preset": "plain"})
    page = await open_table(casino, new_page, code, ann.person)
    await ann.do("configure", timers={"bet": 45, "turn": 30})
    await expect(page.locator("#toast")).to_contain_text("timers: 45 s to bet, 30 s a turn")
    await tap(page, "Strategy")
    await expect(page.locator("#strategy-key span")).to_have_text(["H Hit", "St Stand"])
    await expect(page.get_by_text("Decline insurance.")).to_be_hidden()
    await page.keyboard.press("Escape")
    await from_menu(page, "Host")
    await expect(page.locator("#deck-advice")).to_be_hidden()
    for _ in range(6):
        await ann.do("add_bot")
    await expect(page.locator("#deck-advice")).to_contain_text("Six decks suit a group")
