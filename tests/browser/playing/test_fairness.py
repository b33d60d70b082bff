import asyncio
import copy
import hashlib
import re

from playwright.async_api import expect

from tests.support.browser.page_modules import exports_of
from tests.support.browser.pages import TV, address, button, open_table, sit_down, tap
from tests.support.clients import eventually
from tests.support.forged_shoes import FORGERIES, VECTORS, pledge_of, shoe_that_ran_out
from tests.support.processes import run_holecard

A_SHOE_A_ROUND = {"shuffle_below": 416}
WARNING = "was not dealt as promised"


async def test_javascript_agrees_with_python_on_hashes_orders_and_a_shoe_that_ran_out(casino, new_page):
    await (page := await new_page()).goto(address(casino.servers[0]))
    assert await page.evaluate("crypto.subtle") is None

    async def run(module, script, argument):
        load = f"const it = {exports_of(f'table/fairness/{module}.js')}"
        return await page.evaluate(f"async (given) => {{ {load}; {script} }}", argument)

    messages = [bytes(range(length)) for length in range(200)]
    hashes = await run("sha256", "return given.map(it.hashOf)", [each.hex() for each in messages])
    assert hashes == [hashlib.sha256(each).hexdigest() for each in messages]
    shuffle_twice = """const stream = it.streamOf(given.secret, given.randomness);
        const order = it.shuffled(it.cardsOf(given.decks), stream);
        return [order.join(" "), it.shuffled(order.slice(0, 40), stream).join(" ")]"""
    for vector in VECTORS:
        assert await run("shuffle", shuffle_twice, vector) == [
            vector["order"],
            vector["first_forty_reshuffled"],
        ]
    assert await run("shuffle", "return it.below(3, given.values())", [2**32 - 1, 2**32 - 2]) == 2

    shoe = shoe_that_ran_out()
    notes = {"commitment": shoe["commitment"], "pledges": None, "revealed": [], "rounds": {}}
    FORGERIES["last card"](forged := copy.deepcopy(shoe))
    assert await run("verify_shoe", "return it.faultIn(...given)", [shoe, notes]) == ""
    fault = await run("verify_shoe", "return it.faultIn(...given)", [forged, notes])
    assert fault == {
        "key": "fairness.fault_not_from_top",
        "params": {"round": str(shoe["rounds"][-1]["round"])},
    }


async def play_a_shoe(*clients, parts):
    """Once so many browsers have revealed, play a round from the clients' sockets."""
    first, number = clients[0], clients[0].state["round"]
    await first.until(lambda: sum(part["revealed"] for part in first.state["next_seal"]["parts"]) == parts)
    await asyncio.gather(*(client.bet() for client in clients))
    while first.state["round"] == number:
        seq = first.seq
        for client in clients:
            if turn := client.seat["turn"]:
                await client.move("decline" if "decline" in turn["moves"] else "stand")
        await first.until(lambda: first.seq > seq)
    for client in clients:
        await client.phase("betting", round=number + 1)


async def seated_page(casino, new_page, code, name, **options):
    client = await casino.sit(code, name)
    return client, await open_table(casino, new_page, code, client.person, **options)


async def test_two_browsers_shuffle_each_shoe_with_the_server_and_everyone_gets_a_tick(casino, new_page):
    code = await casino.table(rules=A_SHOE_A_ROUND, result=0)
    ann, ann_page = await seated_page(casino, new_page, code, "Ann")
    bob, bob_page = await seated_page(casino, new_page, code, "Bob", on=1)
    watcher = await open_table(casino, new_page, code)
    tv = await open_table(casino, new_page, code, view="?tv", size=TV)
    await expect(button(ann_page, "Shuffle: no shoe checked yet")).to_be_visible()
    await button(ann_page, "$25").click()
    await play_a_shoe(ann, bob, parts=2)
    for page in (ann_page, bob_page, watcher):
        await expect(button(page, "Shuffle: checked")).to_be_visible()
    await expect(tv.locator("#shoe-mark")).to_have_text("✓")

    await button(bob_page, "Shuffle: checked").click()
    verdict = bob_page.locator("#checked-shoes")
    cards = len((await casino.get(f"/api/tables/{code}/rounds/1"))["cards"])
    await expect(verdict).to_contain_text(f"All {cards} cards that you saw match")
    await expect(verdict).to_contain_text("Your own randomness is in it")
    async with bob_page.expect_download() as download:
        await bob_page.get_by_role("link", name="Download shoe 1").click()
    status, told, _ = await asyncio.to_thread(run_holecard, "verify", await (await download.value).path())
    assert status == 0 and "Ann, Bob" in told


async def test_someone_alone_at_a_new_table_has_a_part_in_its_first_shoe(casino, new_page):
    watcher = await casino.join(code := await casino.table())
    await sit_down(page := await open_table(casino, new_page, code), "Ann")
    await button(page, "$25").click()
    await tap(page, "Deal")
    seed = await watcher.until(lambda: watcher.state["seal"])
    assert [(part["name"], part["revealed"]) for part in seed["parts"]] == [("Ann", True)]


async def test_a_shoe_with_no_browsers_part_says_so_and_a_late_reveal_accuses_nobody(casino, new_page):
    code = await casino.table(rules=A_SHOE_A_ROUND, result=0)
    mallory = await casino.sit(code, "Mallory")
    page = await open_table(casino, new_page, code)
    await play_a_shoe(mallory, parts=0)
    await button(page, "Shuffle: checked, with a note").click()
    await expect(page.locator("#checked-shoes li").first).to_contain_text("No browser had a part in it")
    await mallory.do("pledge", shoe=2, hash=pledge_of("mallory"))
    await play_a_shoe(mallory, parts=0)
    await expect(page.locator("#checked-shoes li").first).to_contain_text("did not arrive in time")
    await expect(page.locator("#fairness")).not_to_contain_text("Mallory")


async def test_each_forgery_of_a_shoe_sets_off_the_warning(casino, new_page):
    code = await casino.table(rules=A_SHOE_A_ROUND, result=0)
    ann, page = await seated_page(casino, new_page, code, "Ann")
    first_shoe = {}

    def made_up_whole(shoe):
        shoe.update(first_shoe, shoe=shoe["shoe"])

    forgeries = [first_shoe.update, *FORGERIES.values(), made_up_whole, dict.clear, None]

    async def cheat(route):
        number = int(route.request.url.partition("?")[0].rpartition("/")[2])
        if (forge := forgeries[number - 1]) is None:
            return await route.fulfill(status=404, json={"code": "no_such_shoe", "message": "Not yet."})
        forge(shoe := await casino.get(f"/api/tables/{code}/shoes/{number}"))
        await route.fulfill(json=shoe)

    await page.route("**/shoes/*", cheat)
    for number in range(1, len(forgeries) + 1):
        await page.get_by_label("Bet in dollars").click()
        await play_a_shoe(ann, parts=1)
        if number == 1:
            await expect(button(page, "Shuffle: checked")).to_be_visible()
            continue
        await page.get_by_text(f"shoe {number} {WARNING}").click()
        await expect(page.get_by_text(f"Shoe {number} FAILED")).to_be_visible()
        await page.keyboard.press("Escape")
    await page.reload()
    await expect(button(page, "Shuffle: a shoe failed its check")).to_be_visible()


async def test_a_server_that_stacks_the_deck_is_caught_by_a_page_that_was_closed_meanwhile(casino, new_page):
    code = await casino.table(cards="T T 6 T", rules=A_SHOE_A_ROUND, result=0)
    ann, page = await seated_page(casino, new_page, code, "Ann")
    await ann.bet()
    await expect(button(page, "Stand")).to_be_enabled()
    await page.goto("about:blank")
    await ann.move("stand")
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await page.get_by_text(WARNING).click()
    await expect(page.get_by_text("Round 1 was not dealt from the top of the shoe")).to_be_visible()

    # The first release stored a fault as an English sentence.
    await page.evaluate("""() => {
        const key = Object.keys(localStorage).find((each) => /^holecard-shoe:.*:1$/.test(each));
        const notes = JSON.parse(localStorage[key]);
        notes.verdict.fault = "It was put aside without being dealt.";
        localStorage[key] = JSON.stringify(notes);
    }""")
    await page.reload()
    await button(page, "Shuffle: a shoe failed its check").click()
    await expect(page.get_by_text("It was put aside without being dealt.")).to_be_visible()


async def test_a_card_shown_to_the_page_that_is_not_in_the_honest_record_is_caught(casino, new_page):
    code = await casino.table(rules=A_SHOE_A_ROUND, result=0)
    ann, page = await casino.sit(code), await new_page()
    frames = []

    def show_other_suits(socket):
        def pass_on(frame):
            frames.append(frame)
            socket.send(re.sub(r'"(\w)([SHDC])"', lambda card: f'"{card[1]}{"SH"[card[2] == "S"]}"', frame))

        socket.connect_to_server().on_message(pass_on)

    async def connected():
        return frames

    await page.route_web_socket("**/ws/*", show_other_suits)
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await eventually(connected)
    await play_a_shoe(ann, parts=0)
    await page.get_by_text(WARNING).click()
    await expect(page.get_by_text("Round 1 is not as this browser saw it dealt")).to_be_visible()


async def test_a_browser_with_storage_switched_off_still_takes_part_and_checks(casino, new_page):
    code = await casino.table(rules=A_SHOE_A_ROUND, result=0)
    ann, page = await seated_page(casino, new_page, code, "Ann")
    await page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
    )
    await page.reload()
    await expect(page.get_by_text("Place your bet")).to_be_visible()

    async def taken_part():
        await button(page, "$25").click()
        return ann.state["next_seal"]["parts"]

    await eventually(taken_part)
    await play_a_shoe(ann, parts=1)
    await expect(button(page, "Shuffle: checked")).to_be_visible()
