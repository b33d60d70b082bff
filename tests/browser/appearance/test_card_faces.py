import gzip

from playwright.async_api import expect

from tests.support.browser.deck_picture import LARGE, SCREEN, SMALL, check_full_faces, laying_out
from tests.support.browser.pages import address
from tools.page_sources import WEB

INDEX_SIZES = """(indices) => indices.map((index) => parseFloat(getComputedStyle(index).fontSize))"""


async def test_large_cards_have_full_faces_even_in_forced_colours_and_small_ones_a_big_index(
    casino, new_page
):
    page = await new_page(size=SCREEN, forced_colors="active", color_scheme="dark")
    await page.goto(address(casino.servers[0]))
    await expect(page.locator("#game-night")).to_be_enabled()
    indices = page.locator(".card b:visible")

    await page.evaluate(laying_out(LARGE))
    check_full_faces(await page.screenshot())
    await expect(page.get_by_role("img", name="10 of hearts").locator("b:visible")).to_have_text(["10"] * 2)
    assert await indices.evaluate_all("(indices) => indices.map((index) => index.translate)") == [False] * 104

    await page.evaluate(laying_out(SMALL))
    await expect(indices).to_have_text(["A", *map(str, range(2, 11)), "J", "Q", "K"] * 4)
    assert min(await indices.evaluate_all(INDEX_SIZES)) > 0.4 * SMALL


def test_the_deck_takes_at_most_4_requests_and_14_kb():
    sizes = [len(gzip.compress(path.read_bytes())) for path in WEB.glob("art/card_*")]
    assert 0 < len(sizes) <= 4 and sum(sizes) <= 14_000
