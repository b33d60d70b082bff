import pytest
from playwright.async_api import expect

from tests.support.browser.pages import LAPTOP, PHONE, button, open_table
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, ZOOMED_150, Screen, expect_none, look

FIRST_LINE_IN_SIGHT = """(log) => [...log.querySelectorAll(".said")]
  .find((line) => line.getBoundingClientRect().bottom > log.getBoundingClientRect().top).textContent"""


async def chatting(casino, new_page, wire_to, **options):
    """Ann's page with its chat open, the wire that it comes by, and Bob."""
    code = await casino.table()
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    wire = await wire_to(casino.servers[0].port)
    page = await open_table(casino, new_page, code, ann.person, through=wire, **options)
    await button(page, "Chat").click()
    return page, wire, bob


async def test_a_line_that_is_too_long_stays_in_the_field_and_the_longest_is_sent(casino, new_page, wire_to):
    page, _, bob = await chatting(casino, new_page, wire_to)
    field = page.get_by_label("Message")
    for text, length in [("x" * 17_000, "17,000"), ("🍀" * 501, "501")]:
        await field.fill(text)
        await field.press("Enter")
        await expect(page.locator("#chat .problem")).to_contain_text(
            f"up to 500 characters. This one has {length}."
        )
        await expect(field).to_have_value(text)
    await field.fill("🍀" * 500 + " ")
    await field.press("Enter")
    assert await bob.until(bob.chat) == ["🍀" * 500]
    assert await page.evaluate("received.filter((type) => ['error', 'snapshot'].includes(type))") == [
        "snapshot"
    ]


async def test_lines_and_a_reaction_sent_over_a_dead_link_each_arrive_once(casino, new_page, wire_to):
    page, wire, bob = await chatting(casino, new_page, wire_to, tap_guards=True)
    wire.die()
    for text in ("one", "two", "two"):
        await page.get_by_label("Message").fill(text)
        await button(page, "Send").dblclick()
    await expect(page.locator("#chat .sending")).to_have_count(3)
    await button(page, "🔥").evaluate("(button) => { button.click(); button.click(); }")
    await button(page, "Chat").click()
    await page.get_by_label("Message").fill("last")
    await button(page, "Send").click()
    wire.revive()
    wire.cut()
    await bob.until(lambda: "last" in bob.chat())
    assert bob.chat() == ["one", "two", "two", "last"]
    assert [frame["emoji"] for frame in bob.received("reaction")] == ["🔥"]
    await expect(page.locator("#chat .sending")).to_have_count(0)
    await expect(page.locator("#chat")).to_be_visible()


async def test_a_line_that_is_refused_comes_back_to_the_field(casino, new_page):
    page = await open_table(casino, new_page, await casino.table())
    await button(page, "Chat").click()
    await page.get_by_label("Message").fill("Who am I?")
    await button(page, "Send").click()
    await expect(page.locator("#chat .problem")).to_be_visible()
    await expect(page.get_by_label("Message")).to_have_value("Who am I?")


async def test_a_reader_keeps_their_place_as_lines_come_and_the_oldest_go(casino, new_page, wire_to):
    page, _, bob = await chatting(casino, new_page, wire_to)
    log = page.get_by_role("log", name="Chat lines")

    async def say(*numbers):
        for number in numbers:
            await bob.do("chat", text=f"line {number}")
        await expect(log.locator(".said").last).to_have_text(f"line {number}")

    await say(*range(40))
    await expect(log.locator(".said").last).to_be_in_viewport()
    await log.evaluate("(log) => log.scrollTo(0, 0)")
    await say(40)
    assert await log.evaluate(FIRST_LINE_IN_SIGHT) == "line 0"
    await log.evaluate("(log) => log.scrollTo(0, 300)")
    reading = await log.evaluate(FIRST_LINE_IN_SIGHT)
    await say(*range(41, 105))
    await expect(log.locator(".said").first).to_have_text("line 5")
    assert await log.evaluate(FIRST_LINE_IN_SIGHT) == reading

    await button(page, "Close chat").click()
    await expect(button(page, "Chat")).to_be_focused()
    await button(page, "Chat").click()
    await expect(log.locator(".said").last).to_be_in_viewport()
    await page.set_viewport_size({"width": PHONE[0], "height": 540})
    await expect(log.locator(".said").last).to_be_in_viewport()


@pytest.mark.parametrize("screen", [SMALLEST_PHONE, SIDEWAYS, Screen(*LAPTOP), ZOOMED_150], ids=str)
async def test_a_bubble_is_never_clipped_and_leaves_the_cards_of_a_turn_in_sight(casino, new_page, screen):
    code = await casino.table(cards="T T 9  6 7 8")
    ann, bob = await casino.sit(code), await casino.sit(code, "Bob")
    await ann.bet()
    await bob.bet()
    page = await open_table(casino, new_page, code, ann.person, size=screen)
    await expect(button(page, "Stand")).to_be_enabled()
    # Bubbles stay, however slow the machine.
    await page.evaluate(
        "const wait = setTimeout; void (setTimeout = (act, ms) => ms > 4000 || wait(act, ms))"
    )
    speech = "Never again. " * 15 + "I mean it."
    for text, ending in [
        ("Who on earth dealt me that hand?", "that hand?"),
        (speech, speech if screen.is_roomy else "…"),
        ("W" * 500, "W…"),
    ]:
        await bob.do("chat", text=text)
        await expect(page.locator(".bubble").filter(has_text=text[:8])).to_contain_text(ending)
        expect_none(await look(page, f"bubble-{len(text)}", [screen]))
