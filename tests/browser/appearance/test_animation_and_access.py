"""Animation, sound, the keyboard and screen readers."""

import asyncio
from itertools import groupby

from playwright.async_api import expect

from tests.support.browser.pages import LAPTOP, address, button, from_menu, open_table, tap
from tests.support.clients import eventually

# After each drawing: the dealer's cards, the outcome, the stack, and whether anything flies.
FILM = """() => {
  window.film = [];
  const text = (selector) => document.querySelector(selector)?.textContent ?? "";
  new MutationObserver(() => film.push([
    [...document.querySelectorAll("#dealer .fan .card")].map((card) => card.dataset.rank || "?").join(""),
    text(".mine .outcome"),
    text("#my-stack"),
    document.getAnimations().map(({ effect }) => effect.target.classList[0])
      .filter((name) => name !== "clock"),
  ])).observe(document.body, { subtree: true, childList: true });
}"""

LISTEN = """
  window.heard = [];
  const start = AudioScheduledSourceNode.prototype.start;
  AudioScheduledSourceNode.prototype.start = function (...when) {
    heard.push(this.frequency?.value);
    start.apply(this, when);
  };
  navigator.vibrate = () => heard.push("buzz");
"""


async def stand_against_a_dealer_who_draws_three(casino, new_page, **options):
    code = await casino.table(cards="T 2 9 3  4 5 K")
    ann = await casino.sit(code)
    await ann.bet()
    page = await open_table(casino, new_page, code, ann.person, **options)
    await expect(button(page, "Stand")).to_be_enabled()
    await page.evaluate(FILM)
    await tap(page, "Stand")
    await expect(page.locator("#my-stack")).to_have_text("$510")
    film = await page.evaluate("film")
    scenes = [scene for scene, _ in groupby(tuple(frame[:3]) for frame in film) if scene[0] != "2?"]
    return scenes, {name for frame in film for name in frame[3]}


async def test_the_hole_card_turns_the_dealer_draws_one_by_one_and_only_then_chips_move(casino, new_page):
    scenes, flying = await stand_against_a_dealer_who_draws_three(casino, new_page, animated=True)
    drawing = [(cards, "", "$490") for cards in ("23", "234", "2345", "2345K")]
    assert (scenes, flying) == ([*drawing, ("2345K", "Win", "$510")], {"card", "chip"})


async def test_with_reduced_motion_the_result_is_simply_there(casino, new_page):
    scenes, flying = await stand_against_a_dealer_who_draws_three(casino, new_page)
    assert (scenes, flying) == ([("2345K", "Win", "$510")], set())


async def test_a_full_deal_is_shown_within_the_allowance_and_a_hidden_tab_catches_up_at_once(
    casino, new_page
):
    code = await casino.table(cards="2 3 4 5 6 7 8 6  T T T K K K K 9  Q")
    players = [await casino.sit(code, f"P{n}") for n in range(7)]
    page = await open_table(casino, new_page, code, players[0].person, animated=True)
    await page.clock.install()
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))

    async def diffs(count):
        await eventually(
            lambda: page.evaluate(f"received.filter((type) => type === 'diff').length >= {count}")
        )

    await asyncio.gather(*(player.bet() for player in players))
    await diffs(7)
    await page.clock.run_for(1000)
    assert 0 < await page.locator(".fan .card").count() < 16
    await page.clock.run_for(16 * 300 - 1000)
    assert await page.locator("#status").text_content() == "Your turn"

    await page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    for player in players:
        await player.move("stand")
    await diffs(14)
    await page.clock.run_for(20)
    assert await page.locator("#status").text_content() == "You win $10 · Dealer bust"


async def test_a_turn_brings_a_sound_a_vibration_and_the_title_and_the_mute_is_remembered(casino, new_page):
    code = await casino.table(cards="T T 9 8  T T 9 8", result=0)
    ann = await casino.sit(code)
    page = await new_page(ann.person)
    await page.add_init_script(LISTEN)
    await page.goto(address(casino.servers[0], f"t/{code}"))

    async def heard_by_my_turn():
        await button(page, "$10").click()
        await tap(page, "Deal")
        await expect(page).to_have_title("Your turn · Host’s table · Holecard")
        heard = await page.evaluate("heard")
        await tap(page, "Stand")
        await expect(page).to_have_title("Host’s table · Holecard")
        return heard

    assert {880, "buzz"} <= set(await heard_by_my_turn())
    await from_menu(page, "Settings")
    await page.get_by_label("Sound").uncheck()
    await page.reload()
    assert await heard_by_my_turn() == ["buzz"]


async def test_a_whole_round_by_keyboard_is_announced_to_screen_readers(casino, new_page):
    code = await casino.table(cards="8S AH 8D 6C  3S KD 2H 9H")
    page = await open_table(casino, new_page, code, size=LAPTOP)
    await page.get_by_label("Your name").focus()
    await page.keyboard.type("Sid Hash")
    await page.keyboard.press("Enter")
    keys = [("3", "$25"), ("x", "×2, twice the bet"), ("b", "Deal"), ("n", "No thanks"), ("p", "Split")]
    for key, name in [*keys, ("d", "Double"), ("h", "Hit"), ("s", "Stand")]:
        # In this order: just after a key, the buttons of the turn before are still up.
        await expect(page.locator("body.just-tapped")).to_have_count(0)
        await expect(button(page, name)).to_be_enabled()
        hint = await button(page, name).evaluate("button => getComputedStyle(button, '::after').content")
        assert f'"{key.upper()}"' in hint
        await page.keyboard.press(key)
        await page.evaluate("new Promise(requestAnimationFrame)")

    log = page.get_by_role("log", name="What happens")
    await expect(log).to_contain_text("You: Win (Twenty-one), Win, +$150.")
    for line in (
        "You: 8 of diamonds, 16.",
        "Your turn, with 11 against ace of hearts",
        "Dealer: 6 of clubs, 17.",
    ):
        await expect(log).to_contain_text(line)
    await page.keyboard.press("t")
    await page.keyboard.type("shh, bd")
    await expect(page.get_by_label("Message")).to_have_value("shh, bd")
