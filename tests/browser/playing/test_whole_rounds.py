import re

from playwright.async_api import expect

from tests.support.browser.pages import (
    LAPTOP,
    address,
    button,
    expect_cards,
    from_menu,
    open_from_home,
    seat,
    sit_down,
    tap,
)


async def test_two_friends_play_on_different_workers_while_a_spectator_watches(casino, new_page):
    ann, bob, watcher = await new_page(animated=True), await new_page(), await new_page(size=LAPTOP)
    await ann.goto(address(casino.servers[0]))
    code = await open_from_home(ann, name="Ann")
    casino.stack(code, "5S TH 9C  6D 7S 8C  KH")
    await sit_down(ann)

    await bob.goto(address(casino.servers[1]))
    await bob.get_by_label("Table code").fill(f" {code.lower()} ")
    await button(bob, "Join").click()
    await bob.wait_for_url(re.compile("/t/"))
    await sit_down(bob, "<i>Bob</i>")
    await watcher.goto(address(casino.servers[1], f"t/{code}"))
    await expect(watcher.get_by_text("Dealer stands on 17").filter(visible=True).first).to_be_visible()

    for _ in range(3):
        await button(ann, "$25").click()
    await tap(ann, "Bet $75")
    await expect(bob.get_by_role("timer")).to_have_text(re.compile(r"\d+ s"))
    await button(bob, "$10").click()
    await tap(bob, "Deal")

    for page in (ann, bob, watcher):
        await expect_cards(page.locator("#dealer"), "9 of clubs", "face-down card")
        await expect(page.locator("#dealer .total")).to_have_text("")
        await expect(seat(page, 0).locator(".total")).to_have_text("11")
        await expect(seat(page, 1).locator(".name")).to_have_text("<i>Bob</i>")
        assert "8 of clubs" not in await page.content()
    await expect(watcher.locator("#status")).to_contain_text("Ann")
    await expect(bob.locator("#status")).not_to_contain_text("Your turn")
    await expect(button(ann, "Split")).to_be_disabled()
    await tap(ann, "Double")
    await expect(bob.locator("#status")).to_have_text("Your turn")
    await tap(bob, "Stand")

    await expect(ann.locator("#status")).to_have_text("You win $150 · Twenty-one")
    # The result stays in view while the next bets are made, also after a reload.
    await expect(button(ann, "Rebet")).to_be_enabled()
    await watcher.reload()
    for page in (ann, bob, watcher):
        await expect_cards(page.locator("#dealer"), "9 of clubs", "8 of clubs")
        await expect(page.locator("#dealer .total")).to_have_text("17")
        await expect(seat(page, 0).locator(".outcome, .reason")).to_have_text(["Win", "Twenty-one"])
        await expect(seat(page, 1).locator(".outcome")).to_have_text("Push")
    await expect(ann.locator("#my-stack")).to_have_text("$650")

    await ann.goto(address(casino.servers[1]))
    await expect(ann.get_by_role("link", name="Ann’s table Seated")).to_contain_text("$650")
    await ann.get_by_role("link", name="Ann’s table Seated").click()
    await button(ann, "Menu").click()
    await button(ann, "Leave table").click()
    await expect(watcher.locator(".seat").first).to_have_class(re.compile("empty"))
    await button(ann, "Menu").click()
    await expect(ann.get_by_text("Your bankroll is $10,150.")).to_be_visible()


async def test_a_player_insures_splits_and_adds_chips(casino, new_page):
    code = await casino.table(cards="8S AH 8D 6C  TS 9H", result=0)
    page = await new_page(await casino.person())
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await sit_down(page)
    await page.get_by_label("Bet in dollars").fill("15")
    await tap(page, "Deal")
    await tap(page, "Insure $7.50")
    await tap(page, "Split")
    await expect(page.locator("#status")).to_have_text("Your turn · hand 1 of 2")
    await from_menu(page, "Add chips", "Add chips")
    await expect(page.locator("#my-stack")).to_have_text("$462.50 + $100")
    await tap(page, "Stand")
    await tap(page, "Stand")
    await expect(seat(page, 0).locator(".outcome")).to_have_text(["Win", "Push"])
    await expect(page.locator("#my-stack")).to_have_text("$607.50")


async def test_a_player_who_has_lost_everything_refills_in_one_tap(casino, new_page):
    code = await casino.table(cards="T T 9 A", rules={"max_bet": 1_000_000}, result=0)
    page = await new_page(await casino.person())
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await page.get_by_label("Buy-in", exact=True).fill("10,000")
    await sit_down(page)
    await page.get_by_label("Bet in dollars").fill("$10,000")
    await tap(page, "Deal")
    await tap(page, "Refill bankroll")
    await expect(page.locator("#my-stack")).to_have_text("$100")
    await expect(button(page, "Rebet")).to_be_visible()


async def test_mistakes_are_explained_in_the_page(casino, new_page):
    page, code = await new_page(), await casino.table()
    await page.goto(address(casino.servers[0]))
    await button(page, "Casual table").click()
    await expect(page.get_by_text("Type a name first.")).to_be_visible()
    await page.get_by_label("Table code").fill("ZZZZZZ")
    await button(page, "Join").click()
    await expect(page.get_by_text("No table has the code")).to_be_visible()
    await page.goto(address(casino.servers[0], "t/ZZZZZZ"))
    await expect(page.get_by_text("No table has the code")).to_be_visible()

    await page.goto(address(casino.servers[0], f"t/{code}"))
    await page.get_by_label("Your name").fill("Ann")
    await page.get_by_label("Buy-in", exact=True).fill("50")
    await tap(page, "Sit down")
    await expect(page.get_by_text("A buy-in must be whole dollars from $100")).to_be_visible()
    await page.get_by_label("Buy-in", exact=True).fill("100")
    await sit_down(page)
    await page.get_by_label("Bet in dollars").fill("5")
    await tap(page, "Deal")
    await expect(page.get_by_text("A bet must be whole dollars from $10 to $1,000, not $5.")).to_be_visible()


async def test_the_watch_link_offers_no_seat_and_never_shows_the_invite(casino, new_page):
    code = await casino.table()
    watch_code = (await casino.get(f"/api/tables/{code}"))["watch_code"]
    page = await new_page()
    await page.goto(address(casino.servers[0], f"t/{watch_code}"))
    await expect(page.get_by_role("region", name="Dealer")).to_be_visible()
    await expect(button(page, "Sit down")).to_be_hidden()
    values = await page.locator("input").evaluate_all("fields => fields.map(field => field.value)")
    assert code not in await page.content() + "".join(values)
