"""Origins, tokens and the headers of every response."""

import pytest
from websockets.exceptions import InvalidStatus


@pytest.mark.parametrize("origin", ["http://elsewhere.test", "http://127.0.0.1:1", "null"])
async def test_a_page_of_another_origin_cannot_act(casino, origin):
    ann, code = await casino.person(), await casino.table()
    headers = {"Origin": origin, "Cookie": f"holecard={ann.token}"}
    for path in ("/api/players", "/api/tables"):
        response = await casino.request("POST", path, headers=headers, json={"name": "Eve"})
        assert (response.status_code, "set-cookie" in response.headers) == (403, False)
    with pytest.raises(InvalidStatus, match="403"):
        await casino.open(code, headers=headers)
    own = await casino.join(code, headers=headers | {"Origin": casino.servers[0].url})
    assert (await own.send("sit", buy_in=10_000))["type"] == "ack"


async def test_tokens_are_long_and_reach_neither_redis_nor_the_log_and_nor_do_invites_the_log(
    own_casino, redis
):
    casino = await own_casino(1)
    ann = await casino.sit(code := await casino.table())
    assert (await casino.request("GET", f"/api/me?token={ann.person.token}")).status_code == 401
    casino.servers[0].stop()
    stored = b"".join(file.read_bytes() for file in redis.folder.glob("appendonlydir/*")).decode("latin-1")
    assert len(ann.person.token) >= 43
    assert ann.person.id in stored
    assert ann.person.token not in stored + casino.servers[0].log
    assert code not in casino.servers[0].log


@pytest.mark.parametrize("path", ["/", "/t/ZZZZZZ", "/static/art/icon.svg", "/api/me"])
async def test_every_response_has_a_strict_content_security_policy(casino, path):
    headers = (await casino.request("GET", path)).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"
