"""What a beginner is shown. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

from playwright.async_api import expect

from tests.support.browser.accessibility import looked_at
from tests.support.browser.pages import LAPTOP, PHONE, button, from_menu, open_table, sit_down, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, ZOOMED_200, Screen, expect_none, look

TOUCH = {"has_touch": True}
IN_HAND = [SMALLEST_PHONE, SIDEWAYS, Screen(*LAPTOP), Screen(*PHONE)]
# Once someone is reading it, the other seats may have to scroll.
READING = [screen._replace(is_roomy=False) for screen in IN_HAND]
FIGURES = "What each move wins on average"


def lesson(page):
    return page.locator("#how-to-play")


def offer(page):
    """The lesson, or the small button that it folds into."""
    return page.locator("#how-to-play, #unfold-lesson").filter(visible=True)


async def test_a_first_timer_is_shown_how_to_play_once_and_it_gives_way_to_their_cards(casino, new_page):
    code = await casino.table(cards="T 6 3 T", rules={"blackjack_pays": "6:5"})
    page = await open_table(casino, new_page, code, **TOUCH)
    await expect(lesson(page)).to_contain_text("New to blackjack?")
    await button(page, "Next step").click()
    await expect(lesson(page)).to_contain_text("Add up your cards")
    faults = await looked_at(page, "lesson-joining", READING)

    await sit_down(page, "Ann")
    for _ in range(2):
        await button(page, "Next step").click()
    await expect(lesson(page)).to_contain_text("a blackjack, and it wins $12.")
    faults += await look(page, "lesson-betting", READING)
    await tap(page, "$25")
    await tap(page, "Deal")
    await expect(button(page, "Stand")).to_be_enabled()
    await expect(lesson(page)).to_be_hidden()

    await from_menu(page, "How to play")
    await expect(lesson(page).get_by_role("heading")).to_be_focused()
    expect_none(faults + await look(page, "lesson-on-turn", READING))
    await tap(page, "Stand")
    await expect(button(page, "Stand")).to_be_disabled()

    # The offer outlasts a seat and a reload, until it is answered.
    other = await open_table(casino, new_page, await casino.table(), size=LAPTOP)
    await expect(button(other, "Skip")).to_be_visible()
    await sit_down(other, "Bob")
    await other.reload()
    await button(other, "Skip").click()
    await expect(lesson(other)).to_be_hidden()
    await other.reload()
    await expect(other.locator(".seat.mine")).to_be_visible()
    await expect(offer(other)).to_have_count(0)


async def test_a_hint_speaks_first_and_captions_go_once_a_move_is_learnt(casino, new_page):
    cards = "T 6 3 T T   T 4 2 T 5   5 6 6 T T   T 9 T 8"
    code = await casino.table(cards=cards, rules={"decks": 6, "surrender": False}, result=0)
    ann = await casino.sit(code)
    page = await open_table(casino, new_page, code, ann.person, **TOUCH)
    hit, stand, advice = button(page, "Hit"), button(page, "Stand"), page.locator("#hint-advice")
    prominent = page.locator("#moves :is(.primary, .strong)")
    await ann.bet()
    await expect(stand).to_have_accessible_description("No more cards")
    await expect(offer(page)).to_have_count(0)
    faults = await looked_at(page, "captions", IN_HAND)

    await tap(page, "Hint")
    await expect(advice).to_have_text("The dealer’s 6 is weak: stand")
    await expect(page.locator("#hint-words")).to_contain_text("is weak: stand")
    await expect(prominent).to_have_text(["Stand"])
    await expect(page.locator("[data-worth]")).to_have_count(0)
    faults += await looked_at(page, "hint", [ZOOMED_200, *IN_HAND])
    await tap(page, "Stand")

    await ann.bet()
    await expect(advice).to_have_text("Either is fine: hit or stand")
    await tap(page, FIGURES)
    await expect(hit).to_have_accessible_description("Best −$2.06")
    await expect(stand).to_have_accessible_description("−$2.15")
    expect_none(faults + await looked_at(page, "either", IN_HAND))
    await tap(page, FIGURES)
    await tap(page, "Stand")

    await ann.bet()
    await expect(prominent).to_have_text(["Double"])
    await expect(stand).to_have_accessible_description("No more cards")
    await tap(page, "Stand")
    await ann.bet()
    # A move counts once the page has its ack, which a reload must not overtake.
    await expect(advice).to_have_text("20 is a strong hand: stand")
    await expect(stand).to_have_accessible_description("")
    await page.reload()
    await expect(advice).to_have_text("20 is a strong hand: stand")
    await expect(hit).to_have_accessible_description("Take a card")
    await expect(stand).to_have_accessible_description("")


async def test_a_newcomer_to_a_party_contest_is_taught_in_german_on_a_small_phone(casino, new_page):
    host = await casino.person("Ann")
    code = await casino.table(host, rules={"preset": "party"}, contest={"hints": True}, cards="8 A 8 7")
    await (ann := await casino.join(code, host)).do("sit")
    page = await open_table(casino, new_page, code, locale="de-DE", **TOUCH)
    await expect(offer(page)).to_have_count(1)
    faults = await look(page, "lesson-lobby", IN_HAND[::-1])
    await page.locator("#name").fill("Bo")
    await page.locator("#sit").click()
    await ann.until(lambda: sum(map(bool, ann.state["seats"])) == 2)
    await ann.do("start_contest")
    await ann.bet(10_000)
    await expect(page.locator("#betting")).to_be_visible()
    faults += await look(page, "lesson-contest", IN_HAND)
    await page.locator("#chips button").last.click()
    await page.locator("#send-bet").click()
    await page.locator("#hint").click()
    await expect(page.locator("#insuring .best")).to_have_attribute("data-move", "decline")
    await expect(offer(page)).to_have_count(0)
    faults += await look(page, "hint-insurance", IN_HAND)
    await ann.move("decline")
    await page.locator("#insuring .best").click()
    await expect(page.locator("#moves .best")).to_have_attribute("data-move", "split")
    expect_none(faults + await looked_at(page, "hint-contest", IN_HAND))
