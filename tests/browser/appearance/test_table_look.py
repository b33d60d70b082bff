"""What the table of seven shows, and where: stacks, printed rules, colours, reactions and the last round."""

from playwright.async_api import expect

from tests.support.browser.pages import LAPTOP, PHONE, button, from_menu, open_table, seat, tap

TEAL = "rgb(132, 220, 222)"
BOBS = '[data-colour="teal"][data-emoji="🐙"]'


async def height(area):
    return (await area.first.bounding_box())["height"]


async def test_a_round_on_a_laptop(casino, new_page):
    code = await casino.table(cards="TS 9H 7C  TD 9D TH", rules={"blackjack_pays": "6:5"}, result=0)
    ann, bob = await casino.sit(code), await casino.join(code, person := await casino.person("Bob"))
    await casino.request("POST", "/api/me/avatar", person, json={"colour": "teal", "emoji": "🐙"})
    await casino.request("POST", "/api/me/avatar", ann.person, json={"colour": "red", "emoji": "🦊"})
    await bob.do("sit", buy_in=100_000)
    page = await open_table(casino, new_page, code, ann.person, size=LAPTOP)
    own, other = seat(page, 0), seat(page, 1)
    await expect(page.get_by_role("list", name="Main rules").get_by_role("listitem")).to_have_text(
        ["Blackjack pays 6:5", "Dealer stands on 17", "Insurance pays 2:1 · Bets $10 to $1,000"]
    )
    await ann.bet(1000)
    await bob.bet(50_000)
    await expect(button(page, "Stand")).to_be_enabled()
    assert await height(other.locator(".pile")) > 1.8 * await height(own.locator(".pile"))

    # Seat 1 is drawn in the middle, above the buttons.
    for smaller in (other, page.locator("#dealer-hand")):
        assert await height(own.locator(".card")) > 1.15 * await height(smaller.locator(".card"))
    hand, controls, felt = [
        await each.bounding_box() for each in (own, *map(page.locator, ["#controls", "#felt"]))
    ]
    assert abs(hand["x"] + hand["width"] / 2 - controls["x"] - controls["width"] / 2) < 2
    for beside in ("#chat", "#side-standings"):
        await expect(page.locator(beside)).to_be_visible()
        assert (await page.locator(beside).bounding_box())["x"] >= felt["x"] + felt["width"]

    await bob.do("chat", text="Here we go")
    for place in (other, page.locator("#chat-lines"), page.locator("#side-standings")):
        await expect(place.locator(".name", has_text="Bob")).to_have_css("color", TEAL)
        await expect(place.locator(f".person {BOBS}")).to_be_visible()
    await button(page, "🔥").click()
    assert [frame["emoji"] for frame in await bob.until(lambda: bob.received("reaction"))] == ["🔥"]
    # A reaction is soon gone, however slow the machine.
    await page.evaluate(
        "const wait = setTimeout; void (setTimeout = (act, ms) => ms > 2000 || wait(act, ms))"
    )
    await bob.do("react", emoji="😱")
    await expect(other.locator(f".reaction {BOBS}")).to_have_css("background-color", TEAL)

    await ann.move("stand")
    await bob.move("stand")
    await expect(page.locator("#side-standings li")).to_have_text(["Bob+$500", "Ann+$10"])
    for place, words in [(own, "Previous round +$10"), (other, "Previous round +$500")]:
        await expect(place.locator(".last-result")).to_have_text(words)
        await expect(place.locator(".amount")).to_be_empty()
        await expect(place.locator(".pile i")).to_have_count(0)
    await expect(page.locator("#controls")).not_to_contain_text("win", use_inner_text=True)
    await bob.bet(2500)
    await tap(page, "$100")
    for place, amount in [(own, "$100"), (other, "$25")]:
        await expect(place.locator(".amount")).to_have_text(amount)
        await expect(place.locator(".card:visible, .last-result:visible")).to_have_count(0)
    await from_menu(page, "Ledger")
    await expect(page.locator(f"#ledger-table {BOBS}")).to_have_css("background-color", TEAL)


async def test_a_round_on_a_phone(casino, new_page):
    code = await casino.table(cards="TS 8H 7C  TD 8D TH  3C")
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    page = await open_table(casino, new_page, code, ann.person, size=PHONE)
    reactions = page.get_by_role("group", name="Reactions")
    await expect(button(page, "$25")).to_be_visible()
    await expect(page.locator(".seat:visible")).to_have_count(2)
    await expect(reactions).to_be_hidden()

    await ann.bet()
    await bob.bet()
    await expect(button(page, "Stand")).to_be_enabled()
    await expect(reactions).to_be_hidden()
    await expect(page.locator("#rules-arc")).to_be_visible()
    larger = [page.locator(".mine .card"), page.locator("#dealer-hand .card")]
    roomy, stand = [await height(card) for card in larger], await button(page, "Stand").bounding_box()
    await ann.move("stand")
    await tap(page, "🔥")
    await bob.until(lambda: bob.received("reaction"))
    await expect(page.locator("#chat")).to_be_hidden()
    assert await button(page, "Stand").bounding_box() == stand

    await bob.move("split")
    for name in ("Cy", "Dev", "Eve", "Flo", "Gus"):
        await casino.sit(code, name)
    await expect(page.locator(".seat:visible")).to_have_count(7)
    for card in ("8 of hearts", "3 of clubs", "8 of diamonds"):
        await expect(seat(page, 1).get_by_role("img", name=card)).to_be_in_viewport(ratio=1)
    for card, before in zip(larger, roomy, strict=True):
        assert before > 1.15 * await height(card)
