"""A tap, a key or a wish does what the player meant by it, and nothing else."""

import pytest
from playwright.async_api import expect

from tests.support.browser.pages import LAPTOP, address, button, from_menu, open_table, seat, sit_down, tap
from tests.support.playing import hosted

# By the page's own clock, so that it is a second on any machine.
STAND_A_SECOND_INTO_HAND_2 = """() => {
  const status = document.getElementById("status");
  window.tried = new Promise((resolve) => {
    const changes = new MutationObserver(() => {
      if (!status.textContent.includes("2 of 2")) return;
      changes.disconnect();
      setTimeout(() => {
        document.querySelector('[data-move="stand"]').click();
        dispatchEvent(new KeyboardEvent("keydown", { key: "s" }));
        resolve();
      }, 1000);
    });
    changes.observe(status, { childList: true });
  });
}"""


async def unguarded(page):
    await expect(page.locator("body.just-tapped")).to_have_count(0)


async def seated_on_a_wire(casino, new_page, wire_to, **table):
    code, ann = await hosted(casino, **table)
    wire = await wire_to(casino.servers[0].port)
    return ann, wire, await open_table(casino, new_page, code, ann.person, through=wire)


def reconnect(wire):
    wire.revive()
    wire.cut()


async def test_a_stand_meant_for_a_hand_that_stood_itself_leaves_the_next_alone(casino, new_page):
    code, ann = await hosted(casino, cards="8 T 8 9  3 T  2 9")
    page = await open_table(casino, new_page, code, ann.person, animated=True)
    await ann.bet()
    await tap(page, "Split")
    await expect(seat(page, 0).locator(".total").first).to_have_text("11")
    await page.evaluate(STAND_A_SECOND_INTO_HAND_2)
    await tap(page, "Hit")
    await page.evaluate("tried")
    await tap(page, "Hit")
    await expect(seat(page, 0).locator(".total")).to_have_text(["21", "19"])


async def test_focus_stays_on_the_controls_and_a_held_enter_plays_once(casino, new_page):
    code, ann = await hosted(casino, cards="2 T 3 8  4 5 6", result=0)
    page = await open_table(casino, new_page, code, ann.person, size=LAPTOP, animated=True)
    await page.get_by_label("Bet in dollars").fill("10")
    await expect(button(page, "Deal")).to_be_enabled()
    await page.keyboard.press("Enter")
    await expect(button(page, "Stand")).to_be_focused()
    await page.keyboard.press("Shift+Tab")
    await unguarded(page)
    await page.keyboard.down("Enter")
    await expect(seat(page, 0).locator(".total")).to_have_text("9")
    await expect(button(page, "Hit")).to_be_focused()
    await unguarded(page)
    await page.keyboard.down("Enter")
    await page.keyboard.up("Enter")
    await page.keyboard.press("Tab")
    await page.keyboard.press("Enter")
    await expect(button(page, "Rebet")).to_be_focused()
    await ann.phase("betting", round=2)
    assert [event["move"] for event in ann.events("move")] == ["hit", "stand"]


async def test_keys_that_an_input_method_has_taken_do_nothing_else(casino, new_page):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person)
    await button(page, "Chat").click()
    await page.locator("#chat-text").focus()
    keyboard = await page.context.new_cdp_session(page)
    for key in ("Escape", "Enter"):
        await keyboard.send("Input.imeSetComposition", {"text": "ni", "selectionStart": 2, "selectionEnd": 2})
        await page.keyboard.press(key)
        await expect(page.locator("#chat-text")).to_be_focused()
    await page.keyboard.insert_text("你好")
    await page.keyboard.press("Enter")
    await expect(page.locator("#chat-lines .said")).to_have_text(["你好"])


async def test_leaving_overrules_a_deal_that_has_not_got_through(casino, new_page, wire_to):
    ann, wire, page = await seated_on_a_wire(casino, new_page, wire_to, cards="T T 9 8", result=0)
    # A first bet waits for the page's part in the shuffle, and a later one goes straight out.
    await tap(page, "$10")
    await tap(page, "Deal")
    await tap(page, "Stand")
    await expect(button(page, "Rebet")).to_be_enabled()
    wire.die()
    await tap(page, "$100")
    await tap(page, "Deal")
    await from_menu(page, "Leave table")
    reconnect(wire)
    await ann.until(lambda: not ann.seat or ann.seat["leaving"])
    assert [event["amount"] for event in ann.events("bet")] == [1000]


@pytest.mark.parametrize(("lost", "added"), [("the first amount", 200), ("its answer", 1000)])
async def test_chips_corrected_while_offline_are_added_once(casino, new_page, wire_to, lost, added):
    ann, wire, page = await seated_on_a_wire(casino, new_page, wire_to)
    await from_menu(page, "Add chips")
    wire.die(up=lost == "the first amount")
    for amount in ("1,000", "200"):
        await page.get_by_label("More chips").fill(f"${amount}")
        await button(page, "Add chips").click()
        await expect(page.locator("#adding-chips")).to_contain_text(f"Sending ${amount} in chips…")
    if lost == "its answer":
        await ann.until(lambda: ann.seat["stack"] > 50_000)
    reconnect(wire)
    await expect(page.locator("#chips-on-their-way")).to_be_empty()
    await expect(page.locator("#my-stack")).to_have_text(f"${500 + added:,}")
    told = page.get_by_text("The first amount had already gone through")
    await expect(told).to_have_count(int(lost == "its answer"))


async def test_sitting_out_takes_back_a_move_picked_ahead(casino, new_page, wire_to):
    code, bob = await hosted(casino, cards="T 5 7  8 6 T  9")
    ann = await casino.sit(code)
    wire = await wire_to(casino.servers[0].port)
    page = await open_table(casino, new_page, code, ann.person, through=wire)
    await bob.bet()
    await ann.bet()
    await tap(page, "Double")
    wire.die()
    await from_menu(page, "Sit out")
    await bob.move("stand")
    reconnect(wire)
    await ann.until(lambda: ann.seat["away"])
    await ann.phase("result")
    assert ann.seat["hands"][0]["bet"] == ann.seat["bet"]


async def test_a_bet_built_before_a_timeout_is_emptied(casino, new_page):
    code, bob = await hosted(casino, cards="T T 9 8", bet=1)
    ann = await casino.sit(code)
    page = await open_table(casino, new_page, code, ann.person)
    await tap(page, "$25")
    await bob.bet()
    await tap(page, "I’m back")
    await tap(page, "$100")
    await expect(page.get_by_label("Bet in dollars")).to_have_value("$100")


async def test_someone_who_leaves_in_mid_round_is_told_of_their_win_there_and_at_home(casino, new_page):
    code, bob = await hosted(casino, cards="T T T  9 T 8", result=0)
    ann = await casino.sit(code)
    page = await open_table(casino, new_page, code, ann.person)
    await bob.bet()
    await ann.bet()
    await from_menu(page, "Leave table")
    await ann.until(lambda: ann.seat["leaving"])
    home = await page.context.new_page()
    await home.goto(address(casino.servers[0]))
    await expect(home.locator("#my-tables")).to_contain_text("Seated")
    await bob.move("stand")
    await expect(page.locator("#seat-news")).to_contain_text("You win $10 on your last hand.")
    await expect(home.locator("#bankroll")).to_have_text("$10,010")
    await expect(home.get_by_text("$510 went back to your bankroll.")).to_be_visible()


async def test_settings_changed_in_two_tabs_both_hold(casino, new_page):
    code, ann = await hosted(casino)
    tabs = [await open_table(casino, new_page, code, ann.person)]
    tabs.append(await tabs[0].context.new_page())
    await tabs[1].goto(tabs[0].url)
    boxes = ['[data-preference="sound"]', '[data-preference="standOn21"]']
    for tab in tabs:
        await from_menu(tab, "Settings")
    for tab, box in zip(tabs, boxes, strict=True):
        await tab.locator(box).uncheck()
    await tabs[0].reload()
    await from_menu(tabs[0], "Settings")
    for tab in tabs:
        for box in boxes:
            await expect(tab.locator(box)).not_to_be_checked()


@pytest.mark.parametrize("typed", ["here", "earlier"])
async def test_a_name_that_holds_the_code_can_be_changed_where_it_is_refused(casino, new_page, typed):
    code = await casino.table()
    page = await open_table(casino, new_page, code, await casino.person(code) if typed == "earlier" else None)
    if typed == "here":
        await page.get_by_label("Your name").fill(code.lower())
    await tap(page, "Sit down")
    await expect(page.locator("#toast")).to_contain_text("cannot hold the table’s code")
    await sit_down(page, "Zoe")
    await expect(page.locator(".seat.mine")).to_contain_text("Zoe")


async def test_the_rules_form_outlasts_a_tap_outside_and_sends_only_its_own_changes(casino, new_page):
    code, ann = await hosted(casino)
    page = await open_table(casino, new_page, code, ann.person, size=LAPTOP)
    await from_menu(page, "Host", "Rules and timers")
    await page.locator("#set-turn").fill("45")
    await page.locator("#set-blackjack_pays").select_option("6:5")
    await expect(page.locator("dialog.settling")).to_have_count(0)
    await page.mouse.click(2, 2)
    await ann.do("configure", name="Friday", rule_changes={"min_bet": 2000})
    await page.locator("#settings .primary").click()
    await expect(page.locator("#toast")).to_contain_text("the rules. The host has changed the timers")
    await ann.until(lambda: ann.state["timers"]["turn"] == 45)
    name, rules = ann.state["name"], ann.state["rules"]
    assert (name, rules["min_bet"], rules["blackjack_pays"]) == ("Friday", 2000, "6:5")


async def test_a_device_that_was_signed_out_is_told_so_and_can_start_again(casino, new_page):
    ann = await casino.person("Ann")
    link = (await casino.request("POST", "/api/me/link", ann)).json()["link"]
    page = await new_page()
    await page.goto(address(casino.servers[0], f"#link={link}"))
    await page.locator("#arrival button").click()
    await expect(page.locator("#arrival")).to_be_hidden()
    await casino.request("POST", "/api/me/sign-out-others", ann)
    await tap(page, "Casual table")
    await expect(page.locator("#new-table .problem")).to_have_text("This device has been signed out.")
    await expect(page.get_by_label("Your name")).to_be_visible()


@pytest.mark.parametrize("preset", ["classic", "party"])
async def test_even_money_is_called_even_money(casino, new_page, preset):
    code, ann = await hosted(casino, cards="A A K K", rules={"preset": preset})
    page = await open_table(casino, new_page, code, ann.person)
    await ann.bet()
    await expect(page.locator("#status")).to_have_text("Even money?")
    await tap(page, "Even money")
    await expect(page.locator(".seat.mine .outcome")).to_have_text("Even money")
    await expect(page.locator("#status")).to_have_text("You win $10")
    await expect(page.locator("#announcer")).to_contain_text("Even money")
    await expect(page.locator("#room")).not_to_contain_text("insured", ignore_case=True)
    await expect(page.locator("#room")).not_to_contain_text("Push")
