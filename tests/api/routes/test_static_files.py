import hashlib


async def test_a_file_is_checked_at_each_use_against_its_content(casino):
    first = await casino.request("GET", "/static/js/home/home_page.js")
    etag = first.headers["etag"]
    assert (first.headers["cache-control"], hashlib.sha256(first.content).hexdigest()[:20] in etag) == (
        "no-cache",
        True,
    )
    for known, status in ((etag, 304), ('W/"before-the-upgrade"', 200)):
        again = await casino.request(
            "GET", "/static/js/home/home_page.js", on=1, headers={"If-None-Match": known}
        )
        assert again.status_code == status
    assert (await casino.request("GET", "/static/%2e%2e/pyproject.toml")).status_code == 404
