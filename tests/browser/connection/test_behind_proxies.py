from playwright.async_api import Error, expect

from tests.support.browser.pages import HOST, button, open_from_home, seat, sit_down, tap
from tests.support.clients import eventually
from tests.support.network.proxies import caddy, nginx
from tests.support.processes import free_port


async def open_a_table(casino, page, home):
    async def loads():
        # Caddy listens a moment before it has made its certificate.
        try:
            return await page.goto(home)
        except Error:
            return None

    await eventually(loads)
    await expect(page.get_by_role("link", name="Practise")).to_have_js_property("href", f"{page.url}practise")
    casino.stack(code := await open_from_home(page, name="Ann"), "2 T 3 8  4 T")
    assert "/cards/t/" in page.url
    return code


async def deal(page):
    await sit_down(page)
    await button(page, "$10").click()
    await tap(page, "Deal")
    await expect(button(page, "Hit")).to_be_enabled()


async def test_two_replicas_behind_caddy_on_https_under_a_path_outlive_the_death_of_one(
    own_casino, new_page, tmp_path
):
    port = free_port()
    site = f"https://{HOST}:{port}"
    casino = await own_casino(2, "--public-url", f"{site}/cards/", "--trusted-proxies", "127.0.0.1")
    page = await new_page(ignore_https_errors=True)
    with caddy(tmp_path, site, port, casino.servers):
        code = await open_a_table(casino, page, f"{site}/cards")
        await deal(page)
        casino.servers[casino.owner(code)].kill()
        await tap(page, "Hit")
        await expect(seat(page, 0).locator(".total")).to_have_text("9")

        cookies = [(each["secure"], each["httpOnly"], each["path"]) for each in await page.context.cookies()]
        assert cookies == [(True, True, "/cards/")]
        await button(page, "Invite").click()
        await expect(page.get_by_role("textbox", name="Link to play")).to_have_value(f"{site}/cards/t/{code}")
        assert await page.evaluate("fetch('../metrics').then(response => response.status)") == 404


async def test_nginx_serves_it_under_a_path_that_it_strips(own_casino, new_page, tmp_path):
    casino, page, port = await own_casino(1), await new_page(), free_port()
    with nginx(tmp_path, port, casino.servers[0]):
        await open_a_table(casino, page, f"http://{HOST}:{port}/cards/")
        await deal(page)


async def test_a_proxy_that_drops_the_upgrade_is_named_to_the_player(casino, new_page, tmp_path):
    page, port = await new_page(), free_port()
    with nginx(tmp_path, port, casino.servers[0], without="Upgrade"):
        await open_a_table(casino, page, f"http://{HOST}:{port}/cards/")
        await expect(page.locator("#link-status")).to_contain_text(
            "A proxy may be dropping the WebSocket upgrade"
        )
