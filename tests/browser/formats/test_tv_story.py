"""A TV's headlines through a contest, among names of the greatest length."""

import asyncio

from playwright.async_api import expect

from tests.browser.appearance.test_round_announcements import words
from tests.browser.formats.test_the_show import COUNT_TONES
from tests.support.browser.pages import TV, open_table
from tests.support.browser.screens import SMALLEST_PHONE, Screen, expect_none, in_a_wide_font, look
from tests.support.browser.timers import HOLD_MOMENTS
from tests.support.endings import FLAT

DARING, RICH = "Maximiliana Wolfensteinn", "Bartholomew Featherstone"
# 16 against 18, where a hit draws a 4; and then 20 against 18.
CARDS = "T 9 6 9  4   T 9 T 9"
# The first note of a story's flourish.
HEADLINE_PITCH = 587
TVS = [Screen(*TV), *in_a_wide_font(Screen(1280, 720))]


async def test_a_tv_tells_a_dare_a_new_leader_and_what_second_place_needs(casino, new_page):
    host = await casino.person("Ann")
    terms = {"rounds": 3, "levels": FLAT}
    code = await casino.table(host, rules={"preset": "party"}, contest=terms, cards=CARDS, result=0)
    await (ann := await casino.join(code, host)).do("sit")
    daring, rich = [await casino.sit(code, name) for name in (DARING, RICH)]
    await ann.do("start_contest")
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    phone = await open_table(casino, new_page, code, host)
    headline, faults = tv.locator(".headline .plaque:visible"), []

    async def told(name, text):
        await expect(headline).to_contain_text(words(text))
        faults.extend(await look(tv, f"story-{name}", TVS))

    await expect(headline).to_have_text("Go! Bets $10 to $1,000")
    await tv.evaluate(f"() => {COUNT_TONES}")
    await tv.keyboard.press("Enter")
    await expect(tv.locator("#sound-prompt")).to_be_hidden()
    await expect(tv.locator(".contest-call")).to_have_count(0)
    await expect(phone.locator(".contest-round")).to_be_visible()
    for page in (tv, phone):
        await page.evaluate(HOLD_MOMENTS)
    await asyncio.gather(ann.bet(), daring.bet(10_000), rich.bet())
    await asyncio.gather(ann.move("stand"), daring.move("hit"), rich.move("stand"))
    await daring.move("stand")
    # The first round's leader is no news.
    await told("dare", f"{DARING} dared, and won! Hit to 20: the only win among 3")
    assert await tv.evaluate(f"pitches.filter((pitch) => pitch === {HEADLINE_PITCH}).length") == 1

    for each, amount in ((ann, 1000), (daring, 1000), (rich, 50_000)):
        await each.phase("betting", 2)
        await each.bet(amount)
    await expect(tv.locator(".biggest-bets .name").first).to_have_text(RICH)
    faults += await look(tv, "story-dealt", TVS)
    await asyncio.gather(*(each.move("stand") for each in (ann, daring, rich)))
    await told("leader", f"{RICH} takes the lead! Up from 2nd, with $5,490")
    for page in (tv, phone):
        await expect(page.locator("#announcer p", has_text="takes the lead")).to_have_count(1)
    await expect(phone.locator("#contest-news")).to_contain_text(
        words(f"{DARING} needs $380 to catch {RICH}")
    )
    faults += await look(phone, "story-phone", [SMALLEST_PHONE])

    # The next headline comes by itself, and is all that a TV opened now can know.
    await tv.evaluate("endMoments()")
    await told("needs", f"{DARING} needs $380 to catch {RICH} A $381 win would do it")
    await tv.reload()
    await expect(tv.locator("#announcer")).to_contain_text("needs $380")
    await expect(tv.locator("body")).not_to_contain_text("takes the lead")
    expect_none(faults)


async def test_a_cash_table_of_seven_has_a_headline_for_a_new_leader(casino, new_page):
    # Twice, 20 each against 18.
    code = await casino.table(cards="T K 9 T K 9  Q J 9 Q J 9", result=0)
    ann, bob = await casino.sit(code, "Ann"), await casino.sit(code, "Bob")
    tv = await open_table(casino, new_page, code, view="?tv", size=(1280, 720))
    await expect(tv.locator("#sound-prompt")).to_be_attached()
    await tv.evaluate(HOLD_MOMENTS)
    for number, bets, leader in ((1, (2000, 1000), "Ann+$20"), (2, (1000, 5000), "Bob+$60")):
        for each, amount in zip((ann, bob), bets, strict=True):
            await each.phase("betting", number)
            await each.bet(amount)
        await asyncio.gather(ann.move("stand"), bob.move("stand"))
        await expect(tv.locator("#tv-standings li").first).to_contain_text(leader)
    await expect(tv.locator("#round-news")).to_contain_text(
        words("Bob takes the lead! Up from 2nd, with +$60")
    )
