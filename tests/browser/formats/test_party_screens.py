"""A party on a phone, a laptop and a TV. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import asyncio
import re
import time
from random import Random

from playwright.async_api import expect

from holecard.table import apply_command
from holecard.table.commands import Bet, MakeMove, Sit
from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.german import GERMAN
from tests.support.browser.pages import (
    LAPTOP,
    PHONE,
    TV,
    address,
    button,
    expect_cards,
    open_table,
    scan,
    tap,
)
from tests.support.browser.screens import (
    LARGE_FONT,
    SIDEWAYS,
    SMALLEST_PHONE,
    WIDE,
    ZOOMED_200,
    Screen,
    expect_none,
    look,
)
from tests.support.playing import hosted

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
    await expect(page.locator(".headline > :visible")).to_have_text(
        re.compile("[\u2068\u2069]?".join(map(re.escape, text)) + "$")
    )


async def test_a_round_is_sealed_revealed_and_ranked_on_a_phone_and_a_tv(casino, new_page):
    host = await casino.person("Ann")
    code = await casino.table(host, rules=PARTY, cards="6S 9H 6D 8C  7S")
    tv = await open_table(casino, new_page, code, view="?tv", size=(1280, 720), animated=True)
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
    await expect(phone.locator("#status")).to_have_text("Waiting for 3 players")
    await expect(phone.locator(".waiting")).to_have_text("4 on 12")
    await bo.do("chat", text="no fear")
    await bo.do("react", emoji=(await casino.get("/api/welcome"))["reactions"][0])
    await expect(tv.locator(".guest", has_text="Bo").locator(".reaction")).to_have_count(1)
    await expect(phone.locator(".room-news .bubble")).to_contain_text("no fear")
    colour = await tv.locator(".guest", has_text="Bo").get_attribute("data-colour")
    await expect(phone.locator(".room-news .bubble")).to_have_attribute("data-colour", colour)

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
    await expect_headline(tv, "The side bet pays! Ann wins $40, and 2 others share $30")
    await expect(tv.locator(".waiting")).to_have_text(re.compile("^3 won, .Bo. lost$"))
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


async def test_a_phone_without_a_hand_shows_the_room_and_says_each_thing_once(casino, new_page):
    code = await casino.table(rules={"preset": "party"}, cards="TS 9H 3D 8C  7S   TS 9H 9D 8C", result=0)
    ann, *others = [await casino.sit(code, name) for name in NAMES]
    phone = await open_table(casino, new_page, code, ann.person)
    watcher = await open_table(casino, new_page, code)
    await expect(phone.locator(".guest.awaited:visible")).to_have_count(12)
    faults = await look(phone, "first-bets", [SMALLEST_PHONE, SIDEWAYS])
    await asyncio.gather(ann.bet(6500), *(each.bet(1000 * (n + 1)) for n, each in enumerate(others)))
    await asyncio.gather(
        ann.move("stand"), others[0].move("hit"), *(each.move("stand") for each in others[1:])
    )
    await expect(phone.locator(".waiting")).to_have_text("11 on 13 · 1 on 20")
    await others[0].move("stand")

    await others[0].bet()
    await expect(phone.locator(".phone-places .own")).to_have_text(re.compile(r"^7Ann.\$65"))
    faults += await look(phone, "between", [ZOOMED_200, LARGE_FONT, SIDEWAYS, SMALLEST_PHONE])
    await expect(phone.locator(".phone-places .place")).to_contain_text(["1", "6", "7", "8"])
    for page in (phone, watcher):
        await expect_headline(page, "The room: 1 won, 11 lost")
        await expect(page.locator(".phone-places li", has_text="✓").locator(".name")).to_have_text(["Dev"])
        await expect(page.get_by_text("Previous round").filter(visible=True)).to_have_count(1)
        await expect(page.get_by_text(re.compile("11 .* to bet")).filter(visible=True)).to_have_count(1)
    parts = [phone.locator(part) for part in (".own-hand", ".phone-places", "#send-bet")]
    before = [await part.bounding_box() for part in parts]
    await ann.bet()
    await expect(own_hand(phone)).to_contain_text("Your bet is in")
    assert [await part.bounding_box() for part in parts] == before

    await ann.bet(0)
    await ann.do("away", away=True)
    await asyncio.gather(*(each.bet() for each in others[1:]))
    await ann.do("away", away=False)
    await expect(phone.locator("#status")).to_have_text("You are in from the next deal")
    await expect(own_hand(phone)).to_have_count(0)
    await expect_cards(phone.locator(".group:visible"), "10 of spades", "9 of diamonds")
    expect_none(faults + await look(phone, "late", [ZOOMED_200, SIDEWAYS, SMALLEST_PHONE]))


async def test_the_page_follows_a_table_to_a_party_and_back(casino, new_page):
    host = await casino.person("Ann")
    code = await casino.table(host)
    ann = await casino.join(code, host)
    await ann.do("sit", buy_in=50_000, seat=5)
    page = await open_table(casino, new_page, code, host, size=LAPTOP)
    await expect(page.locator("#seats .seat")).to_have_count(7)
    loaded = await page.evaluate("performance.getEntries().map(({ name }) => name)")
    assert not [name for name in loaded if "party" in name]
    for _ in range(2):
        await ann.do("configure", rules={"turn_order": "party"})
        await expect(own_hand(page)).to_be_visible()
        await expect(group(page, "In the room").locator(".name")).to_have_text(["Ann"])
        await expect(page.locator(".seat")).to_have_count(1)
        await ann.do("configure", rules={"turn_order": "seats"})
        await expect(page.locator("#seats .seat.mine")).to_contain_text("Ann")
        await expect(page.locator(".party, .party-room, .own-hand")).to_have_count(0)


def fill_with_a_crowd(table, host, count, moves):
    """Everyone is dealt in, and all but the host have chosen and gone away. Live, this takes far longer."""
    now, random = int(time.time() * 1000), Random(0)
    names = [*NAMES, *(f"Guest {number}" for number in range(len(NAMES), count))][:count]
    players = [host.id, *(random.randbytes(16).hex() for _ in names[1:])]

    def do(number, command):
        apply_command(table, players[number], names[number], command, now, random)

    for number in range(count):
        do(number, Sit("id", 500_000))
    do(0, Bet("id", 1, 100_000, {"pairs": 10_000, "poker": 10_000}))
    for number in range(1, count):
        do(number, Bet("id", 1, 1000 * len(names[number])))
    for number in range(1, count):
        do(number, MakeMove("id", table.seats[number].turn.id, moves[number % len(moves)]))
        table.seats[number].away = True


async def test_3_12_30_and_100_players_fit_every_screen_in_german_and_pass_axe(own_casino, new_page):
    # Its own store, since the crowd's chips come from no bankroll.
    casino = await own_casino(1)
    host = await casino.person(NAMES[0])
    options = {"locale": GERMAN}
    pages = {
        "tv": await new_page(size=TV, **options),
        "player": await new_page(host, has_touch=True, **options),
        "watcher": await new_page(**options),
    }
    tv, phone = pages["tv"], pages["player"]
    faults = []

    async def crowd(count, cards, moves, *viewers):
        code = await casino.table(host, rules=PARTY, cards=cards)
        casino.rewrite(code, lambda table: fill_with_a_crowd(table, host, count, moves))
        for who in viewers:
            await pages[who].goto(address(casino.servers[0], f"t/{code}{'?tv' * (who == 'tv')}"))
        return await casino.join(code, host)

    async def seen(moment, headline, **screens):
        for who, sizes in screens.items():
            await expect(pages[who].locator(".room-news")).to_contain_text(headline)
            faults.extend(await look(pages[who], f"party-{moment}-{who}", sizes))

    for count in (3, 12, 30):
        others = {12: {"player": IN_HAND}, 30: {"watcher": IN_HAND}}.get(count, {})
        ann = await crowd(count, "T 9 3 8  5", ["hit", "double", "stand", "hit"], "tv", *others)
        await seen(f"{count}-dealt", "13 gegen eine 9", tv=TVS[:1])
        await ann.move("hit")
        await seen(f"{count}-reveal", "doppel", tv=TVS[:1], **others)
        if count == 12:
            faults.extend(await serious_axe_findings(phone, "phone"))
            await tap(phone, "Chat")
            await seen("chatting", "doppel", player=[SMALLEST_PHONE, SIDEWAYS, Screen(*LAPTOP)])
            faults.extend(await serious_axe_findings(phone, "laptop"))
        await ann.move("stand")
        await expect(tv.locator(".places-board li")).to_have_count(min(count, 12))
        await seen(f"{count}-result", "gewinn", tv=TVS)
        if count == 12:
            faults.extend(await serious_axe_findings(tv, "TV"))

    moves = ["split", "stand", "hit", "split", "double"]
    for count, viewers in ((30, {}), (100, {"watcher": [SMALLEST_PHONE, SIDEWAYS]})):
        ann = await crowd(count, "8 6 8 T  8 8 9  T T T  4", moves, "tv", "player", *viewers)
        await seen(f"{count}-pair", "16 gegen eine 6", tv=TVS[:1])
        await ann.move("split")
        await seen(f"{count}-split", "teilen", tv=TVS[:1], player=[SMALLEST_PHONE])
        for move in ["split"] * 2 + ["stand"] * 4:
            await ann.move(move)
        await expect(phone.locator(".own-hand")).to_contain_text(f"von {count}")
        await expect(phone.locator(".own-hand .hand")).to_have_count(4)
        await expect(tv.locator(".places-board")).to_contain_text(f"und {count - 12} mehr")
        await seen(f"{count}-settled", "verlieren", tv=TVS[:1], player=IN_HAND, **viewers)
        # Everyone is either named or counted.
        counts = (
            await tv.locator(".guests .more, .holders, .other-holdings")
            .filter(visible=True)
            .all_inner_texts()
        )
        counted = sum(int(re.search(r"\d+", text)[0]) for text in counts)
        assert await tv.locator(".guest:visible").count() + counted == count
    expect_none(faults)


async def test_a_party_appears_although_the_link_dropped_one_of_its_files(casino, new_page):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person)
    await expect(page.locator("#my-stack")).to_have_text("$500")
    await page.route("**/party-*.js", lambda route: route.abort(), times=1)
    await ann.do("configure", rules={"preset": "party"})
    await expect(page.get_by_role("region", name="The room")).to_be_visible()
