"""Using the pages as a person does."""

import io
import re
import socket

import zxingcpp
from PIL import Image
from playwright.async_api import expect

from tests.support.clients import eventually

# A name that a server answers to by default, and that browsers treat like a wifi address.
HOST = f"{socket.gethostname().partition('.')[0].lower()}.local"
PHONE = (390, 664)
LAPTOP = (1366, 768)
TV = (1920, 1080)
REACHED_THROUGH = {
    "Ledger": ["Standings"],
    "Regulars": ["Standings"],
    "How to play": ["Rules"],
    "My bankroll": ["Settings"],
}

KEEP_FRAMES = """
  window.received = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => {
        const { type, seq } = JSON.parse(data);
        received.push(type);
        if (type === "snapshot" || type === "diff") window.latestSeq = seq;
      });
    }
  };
"""


def address(server, path=""):
    return f"http://{HOST}:{server.port}/{path}"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


async def tap(page, name):
    """Tap a button once it is enabled and the page has stopped guarding against a double tap."""
    unguarded = page.locator("body:not(.just-tapped)")
    await unguarded.get_by_role("button", name=name, exact=True, disabled=False).click()


async def open_from_home(page, choice="Casual table", name=None):
    """Tap one of the home page's choices, and give the code of the table that it leads to."""
    if name:
        await page.get_by_label("Your name").fill(name)
    await tap(page, choice)
    await page.wait_for_url(re.compile("/t/"))
    return page.url.rpartition("/")[2]


async def open_lobby_options(page):
    await page.locator(".lobby-options > summary").click()


async def sit_down(page, name=None):
    if name:
        await page.get_by_label("Your name").fill(name)
    await tap(page, "Sit down")
    await expect(page.locator(".seat.mine")).to_be_visible()


def seat(page, number):
    return page.get_by_role("region", name=f"Seat {number + 1}")


async def expect_cards(area, *names):
    cards = area.locator(".fan .card")
    await expect(cards).to_have_count(len(names))
    for place, name in enumerate(names):
        await expect(cards.nth(place)).to_have_attribute("aria-label", name)


async def open_table(casino, new_page, code, person=None, *, on=0, through=None, view="", **options):
    """A page at a table, once its socket has brought the first snapshot."""
    page = await new_page(person, **options)
    await page.add_init_script(KEEP_FRAMES)
    await page.goto(address(through or casino.servers[on], f"t/{code}{view}"))
    await eventually(lambda: page.evaluate("received.includes('snapshot')"))
    return page


async def catch_up(page, client):
    """Wait until a page has drawn all that a socket has heard. A late turn would close its menu."""
    seq = client.seq
    await eventually(lambda: page.evaluate("(seq) => latestSeq >= seq", seq))
    await page.evaluate("new Promise(requestAnimationFrame)")


async def unfold(page):
    """Open all that the open sheet tucks away, in any language."""
    folded = page.locator("dialog[open] .fold:not([open]) > summary:visible")
    for _ in range(await folded.count()):
        await folded.last.click()


async def from_menu(page, *names):
    """Tap Menu, any sheet that leads to the first of these, and each of them, unfolding what opens."""
    for name in ("Menu", *(REACHED_THROUGH.get(names[0], []) if names else []), *names):
        await button(page, name).click()
        if name in ("Host", "Settings", "Rules and timers"):
            await unfold(page)


async def host_person(page, name, action):
    """In the open Host sheet, tap one of the actions in someone's row."""
    row = page.locator("#people li", has_text=name)
    await expect(row).to_be_attached()
    await unfold(page)
    if await (closed := row.get_by_role("button", expanded=False).and_(row.locator(".unfold"))).count():
        await closed.click()
    await button(row, action).click()


async def scan(area):
    """What a phone's camera would read from the QR code in an area."""
    picture = await area.get_by_role("img", name="QR code").screenshot()
    [code] = zxingcpp.read_barcodes(Image.open(io.BytesIO(picture)))
    return code.text
