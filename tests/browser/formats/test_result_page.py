"""A result's own page, sharing it, and the podium on a TV."""

import re

from playwright.async_api import expect

from tests.support.browser.accessibility import serious_axe_findings
from tests.support.browser.page_modules import exports_of
from tests.support.browser.pages import HOST, address, button, scan
from tests.support.browser.screens import SMALLEST_PHONE, expect_none, look
from tests.support.endings import finish_contest, party_of
from tests.support.network.proxies import nginx
from tests.support.processes import free_port

NAMES = ["<b>Ann</b>", "W" * 20, "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ida", "Jo", "Kit", "Lu", "Max"]
BETS = [9000, 9000, *range(2000, 900, -100)]

ON_A_TV = """({ showResult }, id) => {
  const screen = document.createElement("main");
  screen.style.cssText = "position: fixed; inset: 0";
  document.body.replaceChildren(screen);
  showResult(screen, id, { me: null, isTv: true, site: new URL("..", location) });
}"""
OFF_THE_SCREEN = """async () => {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  const isOff = ({ left, right, top, bottom }, mayScroll) =>
    left < 0 || right > innerWidth + 1 || top < 0 || (!mayScroll && bottom > innerHeight + 1);
  const parts = [...document.querySelectorAll(".result-view :is(h2, li, p, svg, button)")];
  return parts
    .filter((part) => isOff(part.getBoundingClientRect(), !part.closest(".on-tv")))
    .map((part) => part.textContent);
}"""


async def pasted(page):
    await page.evaluate("document.body.appendChild(document.createElement('textarea')).focus()")
    await page.keyboard.press("Control+V")
    return await page.evaluate("document.body.removeChild(document.activeElement).value")


async def test_a_result_is_read_and_shared_on_plain_http_behind_nginx_and_fits_a_tv(
    casino, new_page, tmp_path
):
    _, players = await party_of(casino, NAMES)
    result_id, port = await finish_contest(players, BETS), free_port()
    link = f"http://{HOST}:{port}/cards/r/{result_id}"
    page = await new_page(players[-1].person, size=(320, 568))
    with nginx(tmp_path, port, casino.servers[0]):
        await page.route("**/api/results/*", lambda route: route.abort(), times=1)
        await page.goto(f"{link.replace(result_id, result_id.upper())}).")
        verdict = page.get_by_role("heading", level=2)
        await expect(verdict).to_contain_text("share first place")
        title = await page.locator("[property='og:title']").get_attribute("content")
        assert re.sub("[\u2068\u2069]", "", await verdict.text_content()) == title
        steps = page.get_by_role("list", name="Podium").get_by_role("listitem")
        await expect(steps).to_contain_text(["<b>Ann</b>", "Cy3rd$5,020"])
        await expect(page.get_by_text("You came 13th of 13 with $5,010")).to_be_visible()
        await expect(page.get_by_role("img", name="The race").locator("g text")).to_have_count(6)
        awards = page.get_by_role("list", name="Awards").get_by_role("listitem")
        await expect(awards).to_have_text([re.compile(r"Biggest win.*Ann.* and .WWW.*\+\$90 in one round")])
        others = page.get_by_role("list", name="Other places").get_by_role("listitem")
        await expect(others.last).to_have_text("13th Max (you) $5,010")
        await button(page, "Show all 13").click()
        await expect(others).to_have_count(10)
        await page.evaluate("scrollTo(0, 0)")
        expect_none(await page.evaluate(OFF_THE_SCREEN) + await serious_axe_findings(page, "a result"))

        await button(page, "Share").click()
        await expect(page.get_by_role("status")).to_contain_text("Copied")
        lines = (await pasted(page)).splitlines()
        assert lines[:2] == [f"🏆 {title}", "Blackjack at Friday, 1 round"]
        assert lines[4:] == ["3rd Cy $5,020", "I came 13th of 13.", link]
        await page.evaluate("() => { document.execCommand = () => false }")
        await button(page, "Share").click()
        await expect(page.get_by_label("Text to share")).to_have_value("\n".join(lines))
        await expect(page.get_by_label("Text to share")).to_be_visible()
        await page.evaluate("() => { navigator.share = async (given) => (window.shared = given) }")
        await button(page, "Share").click()
        assert await page.evaluate("shared") == {"text": "\n".join(lines[:-1]), "url": link}

        await page.evaluate(f"(id) => ({ON_A_TV})({exports_of('results/podium.js')}, id)", result_id)
        await expect(page.get_by_role("img", name="QR code")).to_be_visible()
        for width, height in ((1920, 1080), (1280, 720)):
            await page.set_viewport_size({"width": width, "height": height})
            expect_none(await page.evaluate(OFF_THE_SCREEN))
        assert await scan(page) == link

    await page.goto(address(casino.servers[0], f"r/{result_id[:-1]}"))
    await expect(verdict).to_have_text("No result is kept at this address")
    await page.goto(address(casino.servers[0], "r//-/b"))
    await expect(verdict).to_have_text("No result is kept at this address")
    expect_none(await serious_axe_findings(page, "no result"))
    await page.get_by_label("Language").select_option("de")
    await expect(page.get_by_label("Sprache")).to_have_value("de")
    await page.goto(address(casino.servers[0], f"r/{result_id}"))
    await expect(page.locator(".podium-steps")).to_be_visible()
    expect_none(await look(page, "result-in-german", [SMALLEST_PHONE]) + await page.evaluate(OFF_THE_SCREEN))
    await page.get_by_label("Sprache").select_option("en")
    await expect(verdict).to_contain_text("share first place")
