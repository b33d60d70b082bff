"""A party on a phone, a laptop and a TV. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import asyncio
import re

from playwright.async_api import expect

from tests.browser.test_layout import serious_axe_findings
from tests.support.pages import LAPTOP, PHONE, TV, address, button, expect_cards, open_table, scan, tap
from tests.support.screens import (
    LARGE_FONT,
    SIDEWAYS,
    SMALLEST_PHONE,
    WIDE,
    ZOOMED_200,
    Screen,
    expect_none,
    look,
)

PARTY = {"preset": "party", "side_bets": True}
NAMES = ["Ann", "Dev", "Maximiliana Wolfensteinn", "Bo", "李小龙", "Sam", "محمد عبد الرحمن", "Sam"]
NAMES += ["Priya", "Aunt Margaret", "W" * 24, "Olu"]
TVS = [Screen(1280, 720), Screen(*TV)]
IN_HAND = [SMALLEST_PHONE, SIDEWAYS, ZOOMED_200, LARGE_FONT, WIDE[0], Screen(*LAPTOP), Screen(*PHONE)]
# Every text that a node ever has, however briefly.
KEEP_TEXTS = """(node) => {
  window.texts = [];
  new MutationObserver(() => texts.push(node.textContent))
    .observe(node, { subtree: true, childList: true, characterData: true });
}"""


def own_hand(page):
    return page.get_by_role("region", name="Your hand")


def group(page, label):
    return page.locator(".group").filter(has=page.get_by_role("heading", name=re.compile(rf"^{label} \d+$")))


async def expect_headline(page, text):
    # Names are set between marks that isolate them.
    await expect(page.locator(".headline")).to_have_text(re.compile("[\u2068\u2069]?".join(text) + "$"))


async def test_a_round_is_sealed_revealed_and_ranked_on_a_phone_and_a_tv(casino, new_page):
    host = await casino.person("Ann")
    code = await casino.table(host, rules=PARTY, cards="6S 9H 6D 8C  7S")
    tv = await open_table(casino, new_page, code, view="?tv", size=(1280, 720))
    await expect_headline(tv, "Everyone plays the same cards")
    assert await scan(tv.locator("#tv-invite")) == address(casino.servers[0], f"t/{code}")

    ann = await casino.join(code, host)
    await ann.do("sit", buy_in=50_000)
    dev, bo, cy = [await casino.sit(code, name) for name in ("Dev", "Bo", "Cy")]
    phone = await open_table(casino, new_page, code, host)
    await ann.do("bet", round=1, amount=1000, side={"pairs": 500})
    await expect(tv.locator(".guest.awaited .name")).to_have_text(["Dev", "Bo", "Cy"])
    await expect(phone.locator(".waiting")).to_have_text("3 of 4 yet to bet")
    await asyncio.gather(dev.bet(), bo.bet(), cy.bet())
    await expect_cards(own_hand(phone), "6 of spades", "6 of diamonds")
    await expect(own_hand(phone)).to_contain_text("Pairs +$30")
    await expect(tv.locator(".guest.lucky .name")).to_have_text(["Ann"])
    await tap(phone, "Hint")
    await expect(phone.locator(".best")).to_have_text("Hit")

    await tap(phone, "Hit")
    await expect(own_hand(phone)).to_contain_text("You chose Hit")
    await phone.reload()
    await expect(own_hand(phone)).to_contain_text("You chose Hit")
    await expect(button(phone, "Stand")).to_be_disabled()
    await expect(tv.locator(".guest.awaited .name")).to_have_text(["Dev", "Bo", "Cy"])
    await expect(tv.locator("body")).not_to_contain_text(re.compile("chose|Ann.? hit"))
    await bo.do("chat", text="no fear")
    await bo.do("react", emoji=(await casino.get("/api/welcome"))["reactions"][0])
    await expect(tv.locator(".guest", has_text="Bo").locator(".reaction")).to_have_count(1)
    await expect(phone.locator(".room-news .bubble")).to_contain_text("no fear")

    await tv.locator("#shoe-count").evaluate(KEEP_TEXTS)
    await asyncio.gather(dev.move("double"), bo.move("stand"), cy.move("hit"))
    await expect_headline(tv, "2 hit, Bo stood, Dev doubled")
    await expect(group(tv, "Hit").locator(".name")).to_have_text(["Ann", "Cy"])
    await expect_cards(group(tv, "Doubled"), "6 of spades", "6 of diamonds", "7 of spades")
    await expect_cards(group(tv, "Stood"), "6 of spades", "6 of diamonds")
    assert await tv.evaluate("texts") == [f"{ann.state['shoe']['remaining']} cards"]
    await expect(button(phone, "Stand")).to_be_enabled()
    await expect(own_hand(phone)).not_to_contain_text("You chose")

    await cy.move("stand")
    await expect(phone.locator("body.just-tapped")).to_have_count(0)
    await phone.keyboard.press("s")
    await expect_headline(tv, "3 won, Bo lost")
    await expect(tv.locator(".places-board li")).to_have_text(
        ["1Ann+$40", "2Dev+$20", "3Cy+$10", "4Bo\N{MINUS SIGN}$10"]
    )
    assert await scan(tv.locator("#tv-invite")) == address(casino.servers[0], f"t/{code}")
    await expect(own_hand(phone)).to_contain_text("You won $40")
    await expect(own_hand(phone)).to_contain_text("1st of 4")
    log = phone.get_by_role("log", name="What happens")
    for line in ("You chose Hit.", "Both stood.", "You are 1st of 4, with +$40."):
        await expect(log).to_contain_text(line)
    await expect(log).not_to_contain_text("Cy")


async def test_the_page_follows_a_table_to_a_party_and_back(casino, new_page):
    host = await casino.person("Ann")
    code = await casino.table(host)
    ann = await casino.join(code, host)
    await ann.do("sit", buy_in=50_000, seat=5)
    page = await open_table(casino, new_page, code, host, size=LAPTOP)
    await expect(page.locator("#seats .seat")).to_have_count(7)
    assert not await page.evaluate("performance.getEntries().some(({ name }) => name.includes('party'))")
    for _ in range(2):
        await ann.do("configure", rules={"turn_order": "party"})
        await expect(own_hand(page)).to_be_visible()
        await expect(group(page, "In the room").locator(".name")).to_have_text(["Ann"])
        await expect(page.locator(".seat")).to_have_count(1)
        await ann.do("configure", rules={"turn_order": "seats"})
        await expect(page.locator("#seats .seat.mine")).to_contain_text("Ann")
        await expect(page.locator(".party, .party-room, .own-hand")).to_have_count(0)


async def test_3_12_40_and_100_players_fit_every_screen_and_pass_axe(casino, new_page):
    host = await casino.person(NAMES[0])
    four_ways = "8 6 8 T  8 8 8 T  T T T  9"
    code = await casino.table(host, rules=PARTY, cards="T 9 3 8  4  " * 3 + four_ways, result=0)
    ann = await casino.join(code, host)
    await ann.do("sit", buy_in=500_000)
    people = [ann]
    phone = await open_table(casino, new_page, code, host, reduced_motion="reduce", has_touch=True)
    watcher = await open_table(casino, new_page, code, reduced_motion="reduce")
    tv = await open_table(casino, new_page, code, view="?tv", size=TV, reduced_motion="reduce")
    faults = []

    async def seen(moment, headline, *, thoroughly=False):
        views = {"tv": (tv, TVS), "player": (phone, IN_HAND if thoroughly else [SMALLEST_PHONE])}
        if thoroughly:
            views["watcher"] = (watcher, IN_HAND)
        for who, (page, screens) in views.items():
            await expect(page.locator(".headline")).to_contain_text(re.compile(headline, re.IGNORECASE))
            faults.extend(await look(page, f"party-{moment}-{who}", screens))

    async def play(moves):
        """Each person with a turn makes their move of the list, or its last."""
        due = [(person, moves[min(place, len(moves) - 1)]) for place, person in enumerate(people)]
        await asyncio.gather(*(person.move(move) for person, move in due if person.seat["turn"]))
        await asyncio.gather(*(person.until(lambda p=person: not p.seat["sealed"]) for person in people))

    async def deal_to(count):
        people.extend([await casino.sit(code, name, buy_in=500_000) for name in NAMES[len(people) : count]])
        missing = count - sum(map(bool, people[-1].state["seats"]))
        await asyncio.gather(*(ann.do("add_bot") for _ in range(missing)))
        side = {"pairs": 10_000, "poker": 10_000}
        await ann.do("bet", round=ann.state["round"], amount=100_000, side=side)
        await asyncio.gather(*(person.bet(1000 * len(person.person.name)) for person in people[1:]))
        await asyncio.gather(*(person.turn() for person in people))

    for count in (3, 12, 40):
        await deal_to(count)
        await seen(f"{count}-dealt", "13 against a 9")
        await play(["hit", "double", "stand", "hit", "stand"])
        await seen(f"{count}-reveal", "doubled", thoroughly=count == 40)
        if count == 12:
            for page in (tv, phone, watcher):
                faults.extend(await serious_axe_findings(page, "reveal"))
        await play(["stand"])
        await expect(tv.locator(".places-board li")).to_have_count(min(count, 12))
        await seen(f"{count}-result", "lost")

    await deal_to(100)
    await seen("100-dealt", "16 against a 6")
    await play(["split", "stand", "hit", "split", "stand"])
    await seen("100-reveal", "split")
    await play(["split", "stand"])
    await play(["split", "stand"])
    await expect(own_hand(phone).locator(".hand")).to_have_count(4)
    while ann.state["phase"] == "playing":
        await play(["stand"])
    await expect(own_hand(phone)).to_contain_text("of 100")
    await seen("100-result", "won", thoroughly=True)
    # Everyone is either named or counted.
    counted = [int(more) for more in await tv.locator(".guests .more:visible").all_inner_texts()]
    assert counted
    assert await tv.locator(".guest:visible").count() + sum(counted) == 100
    await phone.set_viewport_size({"width": LAPTOP[0], "height": LAPTOP[1]})
    await expect(phone.locator(".places-board .own")).to_be_visible()
    faults.extend(await serious_axe_findings(phone, "result"))
    expect_none(faults)
