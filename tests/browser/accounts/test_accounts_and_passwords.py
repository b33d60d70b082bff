import re

from playwright.async_api import expect

from tests.support.browser.accessibility import looked_at
from tests.support.browser.pages import button, from_menu, open_table, seat, sit_down, tap
from tests.support.browser.screens import SIDEWAYS, SMALLEST_PHONE, USUAL, expect_none
from tests.support.clients import Person, eventually

PASSWORD = "blue heron"
STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}])"
RECOVERY_CODE = re.compile(r"^\w{4}(\W\w{4}){4}$")
NO_ACES = "T 9 T 8 " * 6


async def another_device(casino, person):
    link = (await casino.request("POST", "/api/me/link", person)).json()["link"]
    token = (await casino.request("POST", "/api/sign-in", json={"link": link})).json()["token"]
    return Person(person.id, person.name, token)


async def stand(*clients):
    """Play a round in which everyone stands."""
    number = clients[0].state["round"]
    for client in clients:
        await client.bet()
    for client in clients:
        await client.move("stand")
    for client in clients:
        await client.phase("betting", round=number + 1)


async def test_behind_a_password_an_invite_seats_a_friend_and_a_watch_link_only_watches(own_casino, new_page):
    casino = await own_casino(1, "--password", PASSWORD)
    made = await casino.request("POST", "/api/players", json={"name": "Ann", "password": PASSWORD})
    ann = Person(made.json()["player"]["id"], "Ann", made.json()["token"])
    code = await casino.table(ann, rules={"preset": "plain", "decks": 3})

    watcher = await open_table(casino, new_page, (await casino.get(f"/api/tables/{code}"))["watch_code"])
    await button(watcher, "Strategy").click()
    await expect(watcher.locator("#strategy-edge")).to_contain_text("House edge")
    await watcher.keyboard.press("Escape")
    await expect(watcher.get_by_role("textbox")).to_have_count(0)
    await expect(button(watcher, "Chat")).to_have_count(0)

    await sit_down(friend := await open_table(casino, new_page, code), "Bob")
    await from_menu(friend, "Settings")
    await friend.get_by_label("Server password").fill("Blue heron")
    await button(friend, "Unlock").click()
    await expect(friend.get_by_text("That is not this server’s password")).to_be_visible()
    expect_none(await looked_at(friend, "wrong-password"))
    await friend.get_by_label("Server password").fill(f"{PASSWORD} ")
    await button(friend, "Unlock").click()
    await expect(friend.get_by_text("You can now make tables")).to_be_visible()
    assert not await friend.evaluate(
        "async () => (await (await fetch('/api/welcome')).json()).needs_password"
    )


async def test_other_devices_are_signed_out_awake_or_asleep_and_the_code_is_replaced(
    casino, new_page, wire_to
):
    ann = await casino.sit(code := await casino.table())
    old_code = (await casino.request("POST", "/api/me/recovery-code", ann.person)).json()["recovery_code"]
    wire = await wire_to(casino.servers[0].port)
    phone = await open_table(casino, new_page, code, ann.person)
    awake = await open_table(casino, new_page, code, await another_device(casino, ann.person), on=1)
    asleep = await open_table(casino, new_page, code, await another_device(casino, ann.person), through=wire)
    wire.die()
    wire.cut()
    await expect(asleep.get_by_text("Reconnecting")).to_be_visible()

    await from_menu(phone, "Settings", "Sign out other devices")
    await expect(phone.get_by_text("Your recovery code still works")).to_be_visible()
    expect_none(await looked_at(phone, "signed-others-out"))
    wire.revive()
    wire.cut()
    await button(phone, "Replace my recovery code").click()
    await expect(phone.get_by_label("Write this down")).to_have_value(RECOVERY_CODE)
    assert not (await casino.request("POST", "/api/sign-in", json={"recovery_code": old_code})).is_success
    await eventually(lambda: asleep.evaluate("received.filter((type) => type === 'snapshot').length > 1"))
    await casino.sit(code, "Bob")
    for page in (awake, asleep):
        await expect(page.get_by_text("This device has been signed out")).to_be_visible()
        await expect(seat(page, 1)).to_contain_text("Bob")
        await expect(page.locator(".seat.mine")).to_have_count(0)
    await expect(phone.locator(".seat.mine")).to_have_count(1)
    await sit_down(awake, "Cy")


async def test_a_player_deleted_in_mid_shoe_leaves_no_name_and_the_shoe_still_checks(casino, new_page):
    code = await casino.table(rules={"insurance": False, "shuffle_below": 32}, result=0)
    ann, zoe = await casino.sit(code), await casino.sit(code, "Zoë Quill")
    anns = await open_table(casino, new_page, code, ann.person, locale="de-DE")
    zoes = await open_table(casino, new_page, code, zoe.person)

    async def play_a_round(*clients):
        number = ann.state["round"]
        for client in clients:
            await client.bet()
        while ann.state["round"] == number:
            seq = ann.seq
            for client in clients:
                await client.until(lambda: client.seq >= seq)
                if client.seat["turn"]:
                    await client.move("stand")
            await ann.until(lambda: ann.seq > seq)
        for client in clients:
            await client.phase("betting", round=number + 1)

    for page in (anns, zoes):
        await page.locator("#chips button").first.click()
    await ann.until(lambda: sum(part["revealed"] for part in ann.state["next_seal"]["parts"]) == 2)
    await play_a_round(ann, zoe)
    assert ann.state["seal"]["shoe"] == 1
    await zoe.do("chat", text="good luck")
    await ann.do("chat", text="you too")
    await expect(anns.locator("#chat-lines li")).to_have_count(2)
    assert "holecard-shoe" in await zoes.evaluate(STORED)

    await from_menu(zoes, "Settings", "Delete me")
    await expect(zoes.get_by_text("this browser has forgotten it")).to_be_visible()
    expect_none(await looked_at(zoes, "deleted"))
    await zoes.keyboard.press("Escape")
    await expect(button(zoes, "Casual table")).to_be_visible()
    assert await zoes.evaluate(STORED) == "[{},{}]"

    await expect(anns.locator("#chat-lines .said")).to_have_text(["you too"])
    while not ann.state["seal"] or ann.state["seal"]["shoe"] == 1:
        await play_a_round(ann)
    await expect(anns.locator("#shoe-mark")).to_have_text("✓")
    for opener in ("#open-menu", "#open-standings"):
        await anns.locator(opener).click()
    await expect(anns.locator("#standing-rows")).to_contain_text("(gelöscht)")
    await expect(anns.locator("body")).not_to_contain_text("Quill")
    assert "Quill" not in await anns.evaluate(STORED)


async def test_a_friend_picks_an_avatar_and_is_told_when_the_owner_closes_the_table(casino, new_page):
    owner = await casino.person()
    bob = await casino.sit(code := await casino.table(owner, cards="T 9 T 8"), "Bob")
    cy = await casino.sit(code, "Cy")
    await casino.request("POST", "/api/me/avatar", cy.person, json={"colour": "pink", "emoji": "🌈"})
    anns, bobs = [await open_table(casino, new_page, code, person) for person in (owner, bob.person)]

    await from_menu(bobs, "Settings")
    await expect(bobs.get_by_role("radio", checked=True)).to_have_count(2)
    await expect(bobs.get_by_role("radio", name=bob.state["avatars"][bob.person.id]["emoji"])).to_be_checked()
    await bobs.get_by_role("radio", name="🌈 is taken at this table").check()
    await expect(bobs.locator("#avatar-taken")).to_have_text("🌈 is taken at this table")
    for choice in ("Silver", "🐙"):
        await bobs.get_by_role("radio", name=choice).check()
    expect_none(await looked_at(bobs, "avatar"))
    await button(bobs, "Use these").click()
    await bob.until(lambda: bob.me["avatar"])
    await bob.do("chat", text="hello")
    for area in (seat(anns, 0), anns.locator("#chat-lines")):
        await expect(area.locator('.avatar[data-colour="silver"][data-emoji="🐙"]')).to_have_count(1)
    await bobs.reload()
    await from_menu(bobs, "Settings")
    await expect(bobs.get_by_role("radio", name="🐙")).to_be_checked()
    await bobs.keyboard.press("Escape")

    await from_menu(anns, "Host")
    await expect(button(anns, "Close table")).to_be_visible()
    expect_none(await looked_at(anns, "close-table"))
    await bob.bet()
    await button(anns, "Close table").click()
    for page in (anns, bobs):
        await expect(page.get_by_text("This table has been closed")).to_be_visible()
    await bobs.reload()
    await expect(bobs.get_by_text("This table has been closed")).to_be_visible()
    assert await casino.bankroll(bob.person) == 1_000_000


async def test_a_host_is_offered_close_table_only_once_the_table_is_theirs(casino, new_page):
    owner = await casino.person()
    ann = await casino.join(code := await casino.table(owner), owner)
    await ann.do("sit", buy_in=50_000)
    bob = await casino.sit(code, "Bob")
    await ann.do("leave")
    bobs = await open_table(casino, new_page, code, bob.person)
    await from_menu(bobs, "Host")
    await expect(button(bobs, "Add a bot")).to_be_visible()
    await expect(button(bobs, "Close table")).to_be_hidden()

    await ann.do("hand_over", player=bob.person.id)
    await expect(button(bobs, "Close table")).to_be_visible()


async def test_a_recovery_code_is_offered_once_between_rounds_or_after_leaving(casino, new_page):
    code = await casino.table(cards=NO_ACES + "7 6 5 7 6 5 " * 2, rules={"decks": 6}, result=0)
    ann = await casino.sit(code)
    phone = await open_table(casino, new_page, code, ann.person)
    offer = phone.get_by_role("complementary", name="Keeping your bankroll")
    for _ in range(5):
        await ann.bet()
        await expect(button(phone, "Stand")).to_be_enabled()
        await expect(offer).to_be_hidden()
        await ann.move("stand")
    await expect(offer).to_be_visible()
    expect_none(await looked_at(phone, "recovery-offer", [SMALLEST_PHONE, SIDEWAYS, *USUAL]))
    await ann.bet()
    await expect(offer).to_be_hidden()
    await ann.move("stand")

    await ann.phase("betting")
    await phone.reload()
    laptop = await open_table(casino, new_page, code, ann.person)
    await expect(phone.locator(".seat.mine")).to_be_visible()
    await stand(ann)
    # Before she leaves, since an empty table gives up its stacked shoe.
    bo = await casino.sit(code, "Bo")
    async with laptop.expect_response("**/api/welcome"):
        await ann.do("leave")

    other = await open_table(casino, new_page, code, bo.person)
    await bo.bet()
    await expect(other.locator(".seat.mine .total")).to_have_text("11")
    await expect(button(other, "Stand")).to_be_enabled()
    await bo.move("stand")
    await bo.do("leave")
    await tap(other, "Get a code")
    for page in (phone, laptop):
        await expect(button(page, "Sit down")).to_be_visible()
        await expect(button(page, "Get a code")).to_be_hidden()
    await expect(other.get_by_label("Write this down")).to_have_value(RECOVERY_CODE)
