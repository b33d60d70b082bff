"""The main flows in the other two engines. HOLECARD_SCREENSHOTS=FOLDER keeps what was seen."""

import io
import re

import pytest
import zxingcpp
from PIL import Image

from tests.support.browser.deck_picture import LARGE, SCREEN, check_full_faces, laying_out
from tests.support.browser.other_engines import firefox, webkit
from tests.support.clients import eventually
from tests.support.endings import FLAT

# Neither browser's window goes as narrow as a phone.
NARROW = (500, 700)
PRICE_OF_THE_BEST_MOVE = "return getComputedStyle(document.querySelector('.best'), '::before').content"


@pytest.fixture(params=[webkit, firefox], ids=lambda start: start.__name__)
def window(request, tmp_path):
    with request.param(tmp_path) as window:
        yield window


async def join_split_and_reconnect(casino, window, wire):
    code = await casino.table(cards="8S TD 8H 7C  3D TC KH", rules={"preset": "strip"})
    await window.goto(f"http://127.0.0.1:{wire.port}/t/{code}")
    await window.resize(*NARROW)
    await window.expect("#sit", "Sit down")
    await window.type("#name", "Ann")
    await window.tap("Sit down")
    await window.tap("$25")
    assert await window.look("betting") == []
    await window.tap("Deal")
    await window.tap("Hint")
    await window.expect(".best", "Split")
    await window.tap("What each move wins on average")
    await window.expect(".best[data-worth]", "Split")
    assert re.search("Best|data-worth", await window.run(PRICE_OF_THE_BEST_MOVE))
    await window.tap("Split")
    await window.expect("#status", "Your turn · hand 1 of 2")
    await window.expect(".best", "Double")
    assert await window.look("split") == []

    wire.die()
    wire.cut()
    await window.expect("#link-status", "Reconnecting…")
    await window.tap("Double")
    assert await window.look("reconnecting") == []
    wire.revive()
    wire.cut()
    await window.expect("#status", "Your turn · hand 2 of 2")
    await window.tap("Stand")
    await window.expect(".mine .total", "21", "18")
    await window.expect("#status", "You win $75")
    await window.expect("#my-stack", "$575")
    await window.tap("Chat")
    await window.type("#chat-text", "Good split")
    await window.tap("Send")
    await window.expect("#chat-lines .said", "Good split")
    assert await window.look("chat") == []
    await window.run("history.back()")
    await window.expect("#chat")
    return code


async def check_a_shoe(casino, window):
    """Its cards are not stacked, or it would fail the check."""
    code = await casino.table(rules={"shuffle_below": 416}, result=0)
    watcher = await casino.join(code)
    await window.goto(f"{casino.servers[0].url}/t/{code}")
    await window.tap("Sit down")
    await window.tap("$10")
    await watcher.until(lambda: any(part["revealed"] for part in watcher.state["next_seal"]["parts"]))
    await window.tap("Deal")
    answered = None
    while True:
        await watcher.until(
            lambda: watcher.state["round"] > 1 or watcher.state["seats"][0]["turn"] not in (None, answered)
        )
        if watcher.state["round"] > 1:
            break
        answered = watcher.state["seats"][0]["turn"]
        is_insurance = "decline" in answered["moves"]
        await window.expect("#status", "Insurance?" if is_insurance else "Your turn")
        await window.tap("No thanks" if is_insurance else "Stand")
    await window.tap("Shuffle: checked")
    await window.expect("#checked-shoes b", "✓ Shoe 1 checks out")
    assert "Your own randomness is in it." in await window.run("return document.body.textContent")
    assert await window.look("shoe") == []


async def watch_on_tv(casino, window, code):
    await window.resize(1280, 720)
    await window.goto(f"{casino.servers[0].url}/t/{code}?tv")
    await window.expect("#seats .total", "21", "18")
    await window.expect("#tv-standings .net", "+$75")
    await eventually(lambda: window.run("return document.querySelector('#tv-invite svg')"))
    assert await window.look("tv") == []
    [qr_code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(await window.picture())))
    assert qr_code.text.endswith(f"/t/{code}")


async def win_a_party_contest(casino, window):
    host = await casino.person("Bob")
    code = await casino.table(
        host,
        cards="5S 9D 6H 8C  TC",
        rules={"preset": "party"},
        contest={"rounds": 1, "levels": FLAT},
        result=0,
    )
    await (bob := await casino.join(code, host)).do("sit")
    await window.goto(f"{casino.servers[0].url}/t/{code}")
    await window.tap("Join")
    await window.expect(".lobby .name", "Bob", "Ann")
    await bob.do("start_contest")
    await window.tap("$25")
    await bob.bet()
    await window.tap("Deal")
    await window.expect("#status", "Your turn")
    assert await window.look("party") == []
    await window.tap("Double")
    await bob.move("stand")
    await window.expect(".podium-steps .result-name", "Ann", "Bob")
    assert await window.look("podium") == []


async def read_the_deck(casino, window):
    await window.resize(*SCREEN)
    await window.goto(casino.servers[0].url)
    await window.expect("#casual-table:enabled b", "Casual table")
    assert await window.look("home") == []
    await window.run(f"return {laying_out(LARGE)}")
    check_full_faces(await window.picture())


# One test, since starting the browser costs more than any of the flows.
@pytest.mark.slow
@pytest.mark.longest
async def test_a_friend_joins_splits_reconnects_watches_on_tv_and_checks_a_shoe(casino, window, wire_to):
    await read_the_deck(casino, window)
    code = await join_split_and_reconnect(casino, window, await wire_to(casino.servers[0].port))
    await watch_on_tv(casino, window, code)
    await window.resize(*NARROW)
    await check_a_shoe(casino, window)
    await win_a_party_contest(casino, window)
