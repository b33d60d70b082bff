"""What a TV adds to a contest: its request for sound, the last seconds, and a podium told step by step."""

import re

from playwright.async_api import expect

from tests.support.browser.pages import address, button, from_menu, open_table
from tests.support.browser.timers import HOLD_REVEAL
from tests.support.endings import FLAT, party_of, stand_together

COUNT_TONES = """{
  window.pitches = [];
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (when) {
    pitches.push(this.frequency.value);
    start.call(this, when);
  };
}"""
TICK = 1175


async def go_on(*pages):
    for page in pages:
        await page.wait_for_function("() => held.length")
        await page.evaluate("held.pop()()")


async def named_on(page):
    """Whom the page names, to the eye or to a screen reader, apart from what it read out during play."""
    told = await page.locator("#room").aria_snapshot() + await page.title()
    return set(re.findall("Ann|Bob|Cyd|Dee", told))


async def test_a_tv_asks_for_sound_counts_down_and_names_the_winner_last(casino, new_page):
    code, (ann, bob, cyd, dee) = await party_of(casino, ["Ann", "Bob", "Cyd", "Dee"])
    await ann.do("open_contest", rounds=1, levels=FLAT)
    await (tv := await new_page(size=(1280, 720))).add_init_script(COUNT_TONES)
    # Any look at the page counts as a tap, so the first waits until the browser has refused sound.
    async with tv.expect_console_message(lambda message: "AudioContext" in message.text):
        await tv.goto(address(casino.servers[0], f"t/{code}?tv"))
    await expect(tv.get_by_role("button", name="Turn on sound")).to_be_focused()
    await tv.keyboard.press("Enter")
    await expect(tv.locator("#sound-prompt")).to_be_hidden()

    phone = await open_table(casino, new_page, code, ann.person, size=(360, 640))
    for page in (tv, phone):
        await page.evaluate(f"() => {HOLD_REVEAL}")
    await ann.do("configure", timers={"bet": 5, "turn": 300, "result": 0})
    await ann.do("start_contest")
    await ann.bet(1000)
    await tv.wait_for_function(f"() => pitches.includes({TICK})")
    await ann.bet(0)
    await ann.do("configure", timers={"bet": 300, "turn": 300, "result": 0})
    await stand_together([ann, bob, cyd, dee], [1000, 2000, 3000, 4000])
    await expect(tv.locator("#last-seconds")).to_be_hidden()
    await expect(tv.locator("body.result-secret")).to_be_attached()
    await expect(tv.locator(".places-board li")).to_have_count(0)
    await expect(tv.locator("#felt")).to_be_visible()

    await go_on(tv, phone)
    await expect(button(phone, "Rematch")).to_be_enabled()
    for step, named in (("empty", ""), ("third", "Bob"), ("second", "Bob Cyd"), ("drum-roll", "Bob Cyd")):
        for page in (tv, phone):
            await expect(page.locator(f".podium[data-step={step}] .podium-steps")).to_be_visible()
            assert await named_on(page) == set(named.split())
        if step == "drum-roll":
            podium = await phone.locator(".result-stage").bounding_box()
            assert podium["height"] > 0.9 * (await phone.locator("#stage").bounding_box())["height"]
            await from_menu(phone, "History")
            await expect(phone.locator("#rounds li")).to_have_count(1)
            await expect(phone.locator("#past-results li")).to_have_count(0)
        await go_on(tv, phone)
    await expect(phone.locator("#past-results")).to_contain_text("Dee")
    await phone.keyboard.press("Escape")
    await expect(tv.get_by_role("heading", name="wins the contest")).to_contain_text("Dee")
    await expect(phone.locator("#announcer p", has_text=re.compile("1st: .Dee"))).to_have_count(1)
    await expect(phone.locator(".result-own")).to_contain_text("You came 4th of 4")
    await expect(phone.locator(".own-best")).to_have_text("Your best round won $10. Here’s to the next one!")
    await expect(phone.locator(".result-own")).to_be_in_viewport(ratio=1)

    await tv.add_init_script(HOLD_REVEAL)
    await tv.reload()
    await expect(tv.get_by_role("list", name="Awards")).to_contain_text("Biggest win")
    await expect(tv.get_by_role("heading", name="wins the contest")).to_be_visible()
