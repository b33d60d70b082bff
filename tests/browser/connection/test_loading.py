"""What a browser has to fetch: the first time, the next time, and after an upgrade."""

import asyncio
import re
import shutil
from pathlib import Path

import pytest
from playwright.async_api import expect

import holecard
from holecard.api.pages.static_files import BUILT
from tests.support.browser.pages import address, button, open_table, tap
from tests.support.clients import eventually

# With the page itself. What came from the browser's own cache has no size.
FETCHED = "performance.getEntries().filter((each) => each.transferSize).map((each) => each.toJSON())"
EVERYTHING_ON = {"rules": {"preset": "party", "side_bets": True}, "contest": {}}


def watch_fetching(page):
    """Returns what tells all that the page has fetched, once it is painted and waits for nothing."""
    waiting = set()
    page.on("request", lambda request: waiting.add(request))
    for end in ("requestfinished", "requestfailed"):
        page.on(end, lambda request: waiting.discard(request))

    async def is_done():
        await page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
        return not waiting

    async def fetched():
        await eventually(is_done, "the last file")
        return await page.evaluate(FETCHED)

    return fetched


def expect_within_budget(fetched, server):
    assert 20_000 < sum(entry["transferSize"] for entry in fetched) < 200_000
    # One more for the websocket.
    assert len(fetched) + 1 <= 40
    assert all(entry["name"].startswith(address(server)) for entry in fetched)


@pytest.mark.parametrize("table", [{}, EVERYTHING_ON], ids=["plain", "everything on"])
async def test_a_first_load_is_within_its_budget_and_a_second_fetches_next_to_nothing(
    casino, new_page, table
):
    host = await casino.person("Ann")
    code = await casino.table(host, cards="KS 9H QD 7C  8D 8H", **table)
    ann = await casino.join(code, host)
    await ann.do("sit", buy_in=50_000)
    if table:
        await ann.do("add_audience")
        await ann.do("start_contest")
    # In the language whose file is the largest.
    page = await new_page(locale="fr-FR")
    fetched = watch_fetching(page)
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await page.get_by_label("Votre nom").fill("Zoé")
    await tap(page, "Participer" if table else "S’asseoir")
    await page.get_by_label("Mise en dollars").fill("100")
    await expect(page.locator("body.just-tapped")).to_have_count(0)
    await page.locator("#send-bet").click()
    await ann.bet(10_000)
    await expect(page.get_by_role("img", name="carte face cachée")).to_be_visible()
    await expect(button(page, "Rester")).to_be_visible()

    first = await fetched()
    expect_within_budget(first, casino.servers[0])
    assert re.findall(r"/js/(\w\w)-", " ".join(entry["name"] for entry in first)) == ["fr"]
    assert await page.evaluate("isSecureContext") is False

    await page.goto("about:blank")
    await page.goto(address(casino.servers[0], f"t/{code}"))
    await expect(button(page, "Rester")).to_be_visible()
    second = await fetched()
    assert 1 < len(second) + 1 <= 5, [entry["name"] for entry in second]


async def test_the_home_page_is_within_the_same_budget(casino, new_page):
    page = await new_page()
    fetched = watch_fetching(page)
    await page.goto(address(casino.servers[0]))
    await expect(button(page, "Casual table")).to_be_visible()
    expect_within_budget(await fetched(), casino.servers[0])


async def test_twenty_phones_first_requests_fit_in_a_quick_tunnel(casino):
    page = (await casino.request("GET", f"/t/{await casino.table()}")).text
    files = set(re.findall(r'(?:href|src)="(\.\./static[^"]+)"', page))
    assert 0 < 20 * len(files) < 200, files


@pytest.mark.parametrize(
    ("files", "status"),
    [
        ("**/table_page.css", 429),
        ("**/table_page.css", None),
        ("**/chunk-*.js", 429),
        ("**/static-*/**", 502),
    ],
)
async def test_a_file_that_fails_in_the_first_load_is_fetched_again(casino, browser, files, status):
    failed = set()

    async def fail_once(route):
        if (file := route.request.url.partition("?")[0]) in failed:
            await route.continue_()
        else:
            failed.add(file)
            await (route.fulfill(status=status, body="Not now") if status else route.abort())

    # Not `new_page`, which takes the browser's complaints about such files for faults.
    async with await browser.new_context() as context:
        await (page := await context.new_page()).route(files, fail_once)
        await page.goto(address(casino.servers[0], f"t/{await casino.table()}"))
        await expect(page.locator("body")).to_have_css("margin", "0px")
        await expect(button(page, "Sit down")).to_be_visible()
    assert failed


async def test_after_an_upgrade_a_browser_uses_no_file_of_the_old_version(
    redis, serve, casino_of, new_page, tmp_path
):
    installed = tmp_path / "installed/holecard"
    shutil.copytree(Path(holecard.__file__).parent, installed)
    shutil.copytree(BUILT, installed / "web")
    server = serve("--redis-url", redis.url, PYTHONPATH=str(installed.parent))
    casino = await casino_of(redis.client, server)
    code = await casino.table()
    page = await open_table(casino, new_page, code)
    await expect(button(page, "Sit down")).to_be_visible()

    await page.goto("about:blank")
    await asyncio.to_thread(server.stop)
    [english], styles = installed.glob("web/js/en-*.js"), installed / "web/css/pages/table_page.css"
    english.write_text(english.read_text().replace('"Sit down"', '"Take a seat"'))
    styles.write_text(styles.read_text() + "#joining button { cursor: help !important; }")
    await asyncio.to_thread(server.start)

    await page.goto(address(server, f"t/{code}"))
    await expect(button(page, "Take a seat")).to_have_css("cursor", "help")
