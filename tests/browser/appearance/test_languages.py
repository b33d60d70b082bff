"""The page in other languages than English."""

import re

from playwright.async_api import expect

from tests.support.browser.pages import LAPTOP, address, button, open_table, tap, unfold

# Keeps all that a page ever shows or reads out, but for what is marked as not to be translated.
KEEP_WORDS = """
  window.words = new Set();
  const keep = () => {
    for (const element of document.querySelectorAll("body *")) {
      const worded = ["aria-label", "placeholder", "alt", "title"].map((name) => element.getAttribute(name));
      const own = [...element.childNodes].filter((node) => node instanceof Text).map((node) => node.data);
      const isLeftAlone = element.closest("[translate=no], noscript");
      for (const text of [...worded, ...(isLeftAlone ? [] : own)]) words.add(text);
    }
  };
  new MutationObserver(keep).observe(document, { subtree: true, childList: true, attributes: true });
"""
# A label is not an element, so a name in one is set apart by isolating marks.
NAME_IN_LABEL = re.compile("\u2068.*?\u2069")
KEPT_IN_CHINESE = {"Holecard", "CSV", "Wi", "Fi"}


async def latin_words(page):
    texts = [NAME_IN_LABEL.sub("", text) for text in await page.evaluate("[...words].filter(Boolean)")]
    return [text for text in texts if set(re.findall("[A-Za-z]{2,}", text)) - KEPT_IN_CHINESE]


async def test_a_night_in_chinese_has_no_english_and_marks_every_name_and_code(casino, new_page):
    async def chinese_page(person=None, **options):
        page = await new_page(person, locale="zh-CN", **options)
        await page.add_init_script(KEEP_WORDS)
        return page

    server, rose = casino.servers[0], await casino.person("Rose")
    code = await casino.table(
        rose, rules={"preset": "strip", "side_bets": True}, cards="8S KD 6H 8D AH TC 3S 2H 9C"
    )
    page, tv = await chinese_page(rose), await chinese_page(size=LAPTOP)
    await page.goto(address(server, f"t/{code}"))
    await tv.goto(address(server, f"t/{code}?tv"))
    await page.get_by_label("买入", exact=True).fill("5")
    await tap(page, "入座")
    await expect(page.get_by_text("买入必须是不少于 $100 的整数金额，不能是 $5。")).to_be_visible()
    await page.get_by_label("买入", exact=True).fill("500")
    await tap(page, "入座")
    await expect(page.locator(".seat.mine")).to_be_visible()
    bill = await casino.sit(code, "Bill")
    await bill.do("chat", text="好")
    await button(page, "$25").click()
    await tap(page, "下注 $25")
    await bill.bet()
    await tap(page, "提示")
    for move in ("分牌", "停牌", "停牌"):
        await tap(page, move)
    await bill.phase("result")

    for openers, sheet, loaded in [
        ("#open-standings", "standings", "bdi"),
        ("#open-history", "history", "li"),
        ("#open-standings #open-ledger", "ledger", "bdi"),
        ("#open-rules", "rules", "table"),
        ("#open-account #open-statement", "statement", "td"),
        ("#open-account", "account", "input"),
        ("#open-host", "host", "bdi"),
    ]:
        await button(page, "菜单").click()
        for opener in openers.split():
            await page.locator(opener).click()
        await unfold(page)
        await expect(page.locator(f"dialog#{sheet} {loaded}").first).to_be_attached()
        await page.locator(f"dialog#{sheet}").get_by_role("button", name="关闭", exact=True).click()

    host = await casino.join(code, rose)
    await host.do("end_night")
    await expect(tv.locator(".podium-steps .result-name")).to_have_count(2)
    found = await latin_words(page) + await latin_words(tv)
    await page.goto(address(server, f"r/{host.state['result']}"))
    await expect(page.locator(".podium-steps .result-name")).to_have_count(2)
    found += await latin_words(page)
    await page.goto(address(server))
    await expect(page.get_by_role("link", name="Rose")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    assert found + await latin_words(page) == []


async def test_the_switch_overrules_the_browser_is_remembered_and_keeps_the_hand(casino, new_page):
    code = await casino.table(rules={"max_bet": 200_000}, cards="T 9 7 8")
    ann = await casino.sit(code, buy_in=500_000)
    await ann.bet(125_000)
    page = await open_table(casino, new_page, code, ann.person, locale="de-DE")
    await expect(button(page, "Halten")).to_be_enabled()
    await expect(page.locator("#my-stack")).to_have_text("3.750 $")

    await button(page, "Menü").click()
    await button(page, "Einstellungen").click()
    await page.get_by_label("Sprache").select_option(label="Español")
    await tap(page, "Plantarse")
    await expect(page.locator("#status")).to_have_text("Ni ganas ni pierdes")
    await expect(page.get_by_role("log", name="Lo que pasa en la mesa")).to_contain_text("Crupier: 8 de")

    await page.goto(address(casino.servers[0]))
    await expect(button(page, "Mesa informal")).to_be_visible()
    await expect(page.locator("html")).to_have_attribute("lang", "es")
