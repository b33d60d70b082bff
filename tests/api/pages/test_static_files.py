import hashlib
import re


async def test_a_picture_at_its_lasting_address_is_checked_at_each_use_against_its_content(casino):
    first = await casino.request("GET", "/static/art/icon.svg")
    etag = first.headers["etag"]
    assert (first.headers["cache-control"], hashlib.sha256(first.content).hexdigest()[:20] in etag) == (
        "no-cache",
        True,
    )
    for known, status in ((etag, 304), ('W/"before-the-upgrade"', 200)):
        again = await casino.request("GET", "/static/art/icon.svg", on=1, headers={"If-None-Match": known})
        assert again.status_code == status
    for other in ("art/%2e%2e/home.html", "%2e%2e/pyproject.toml", "js/home_page.js", "js/home/home_page.js"):
        assert (await casino.request("GET", f"/static/{other}")).status_code == 404


async def test_a_page_is_checked_at_each_use_and_its_files_are_kept_for_good(casino):
    page = await casino.request("GET", "/")
    assert page.headers["cache-control"] == "no-cache"
    addresses = re.findall(r'(?:src|href)="(static[^"]+)"', page.text)
    assert len(addresses) > 3
    for address in addresses:
        kept = await casino.request("GET", f"/{address}", on=1)
        assert (kept.status_code, "immutable" in kept.headers["cache-control"]) == (200, True), address
    # In a rolling upgrade, a worker must not give its own file under the other version's name.
    other = await casino.request("GET", "/static-0123456789ab/js/home_page.js")
    assert (other.status_code, "immutable" in other.headers["cache-control"]) == (404, False)
