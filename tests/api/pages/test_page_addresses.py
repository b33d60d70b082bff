"""What a page's head points at, wherever the page is served."""

import io
import re

import httpx
import pytest
from PIL import Image

from tools.page_sources import WEB


async def linked(casino, page, kind):
    [address] = re.findall(rf'<link rel="{kind}" href="([^"]+)"', page.text)
    return await casino.http.get(page.url.join(address))


async def test_every_page_offers_the_same_app_which_starts_at_an_address_without_a_version(own_casino):
    casino = await own_casino(1, "--public-url", "https://example.org/cards/")
    home = httpx.URL(f"{casino.servers[0].url}/cards/")
    for path in ("", "t/222222", "r/0"):
        page = await casino.http.get(home.join(path))
        manifest = await linked(casino, page, "manifest")
        assert manifest.headers["content-type"] == "application/manifest+json"
        app = manifest.json()
        assert [manifest.url.join(app[field]) for field in ("start_url", "scope")] == [home, home]
        apple = Image.open(io.BytesIO((await linked(casino, page, "apple-touch-icon")).content))
        # iOS fills what is clear with black.
        assert (apple.size, apple.convert("RGBA").getextrema()[3]) == ((180, 180), (255, 255))
    assert {(icon["sizes"], icon.get("purpose")) for icon in app["icons"]} == {
        ("192x192", None),
        ("512x512", None),
        ("512x512", "maskable"),
    }
    for icon in app["icons"]:
        picture = Image.open(io.BytesIO((await casino.http.get(manifest.url.join(icon["src"]))).content))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]


def test_no_page_lacks_the_manifest_or_the_icon():
    kinds = [re.findall('rel="(manifest|apple-touch-icon)"', path.read_text()) for path in WEB.glob("*.html")]
    assert kinds == [["apple-touch-icon", "manifest"]] * 5


@pytest.mark.parametrize("page", ["r", "t"])
@pytest.mark.parametrize("rest", ["a/b", "-/b/c", "é/", "a%2Fb", "-%2Fb/c", "%3F/b"])
async def test_a_wrong_address_at_any_depth_ends_on_a_page_that_finds_its_files(casino, page, rest):
    answer = await casino.request("GET", f"/{page}/{rest}", follow_redirects=True)
    assert (answer.status_code, answer.url.path[:3]) == (404, f"/{page}/")
    assert (await linked(casino, answer, "stylesheet")).status_code == 200
