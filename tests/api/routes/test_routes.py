import pytest

from holecard.blackjack import PRESETS
from holecard.store import keys


async def test_a_new_player_gets_a_token_a_bankroll_and_a_cookie_for_a_year(casino):
    response = await casino.request("POST", "/api/players", json={"name": "  Zoë "})
    token, player = response.json()["token"], response.json()["player"]
    assert (player["name"], player["bankroll"]) == ("Zoë", 1_000_000)
    cookie = f"holecard-{casino.redis.get(keys.STORE_ID).decode()}={token}"
    assert response.headers["set-cookie"] == f"{cookie}; HttpOnly; Max-Age=31536000; Path=/; SameSite=lax"
    for headers in ({"Cookie": cookie}, {"Authorization": f"Bearer {token}"}):
        assert (await casino.request("GET", "/api/me", on=1, headers=headers)).json() == {"player": player}


async def test_a_new_table_has_its_rules_its_host_and_two_codes_in_any_letter_case(casino):
    ann = await casino.person()
    body = {"name": "Friday", "rules": {"preset": "strip", "decks": 8}, "timers": {"turn": 45}}
    codes = (await casino.request("POST", "/api/tables", ann, json=body)).json()
    for code in (codes["code"], codes["code"].lower(), codes["watch_code"]):
        table = await casino.get(f"/api/tables/{code}", on=1)
        state = table["state"]
        assert (table["seq"], state["name"], state["host"], state["phase"]) == (
            0,
            "Friday",
            ann.id,
            "betting",
        )
        assert state["rules"] == PRESETS["strip"].as_dict() | {"decks": 8}
        assert (state["timers"], state["shoe"]) == (
            {"bet": 20, "turn": 45, "result": 3, "audience": 8},
            {"remaining": 416},
        )
    assert codes["code"] not in str(table)


async def test_a_table_needs_no_body_even_from_a_host_with_the_longest_name(casino):
    response = await casino.request("POST", "/api/tables", await casino.person("x" * 24))
    assert (await casino.get(f"/api/tables/{response.json()['code']}"))["state"]["name"] == "x" * 24


@pytest.mark.parametrize(
    ("path", "body", "status", "message"),
    [
        ("/api/players", b"", 400, "1 to 24 printable"),
        ("/api/players", b'{"name": "xxxxxxxxxxxxxxxxxxxxxxxxx"}', 400, "this one has 25"),
        ("/api/players", b'{"name": "\\ud800"}', 400, "JSON"),
        ("/api/players", b'{"name": "\xff"}', 400, "JSON"),
        ("/api/players", b"name=Ann", 400, "JSON"),
        ("/api/players", b"[" * 9000, 400, "JSON"),
        ("/api/players", b" " * 20_000, 413, "16,384 bytes"),
        ("/api/tables", b'{"rules": {"hit_soft17": true}}', 400, "Did you mean hit_soft_17"),
        ("/api/tables", b'{"rules": {"decks": 9}}', 400, "from 1 to 8"),
        ("/api/tables", b'{"rule": {}}', 400, "Did you mean rules"),
        ("/api/tables", b'{"timers": {"turn": 0}}', 400, "1 to 300"),
        ("/api/tables", b'{"name": ""}', 400, "A table name must be"),
        ("/api/me", b"", 405, "Method Not Allowed"),
        ("/api/nothing", b"", 404, "Not Found"),
        ("/nothing", b"", 404, "Not Found"),
    ],
    ids=lambda value: repr(value)[:40],
)
async def test_a_bad_request_gets_its_cause_and_stores_nothing(casino, path, body, status, message):
    ann = await casino.person()
    before = set(casino.redis.keys("*:code:*")), set(casino.redis.keys("*:token:*"))
    response = await casino.request("POST", path, ann, content=body)
    assert (response.status_code, set(response.json())) == (status, {"code", "message", "key", "params"})
    assert message in response.json()["message"]
    assert (set(casino.redis.keys("*:code:*")), set(casino.redis.keys("*:token:*"))) == before


@pytest.mark.parametrize("headers", [{}, {"Authorization": "Bearer wrong"}, {"Cookie": "holecard=wrong"}])
async def test_acting_needs_a_known_token(casino, headers):
    for method, path in (("GET", "/api/me"), ("POST", "/api/tables")):
        response = await casino.request(method, path, headers=headers)
        assert (response.status_code, response.json()["code"]) == (401, "unauthorized")


@pytest.mark.parametrize("code", ["ZZZZZZ", "%00", "ÄÖÜÄÖÜ", "x" * 500], ids=lambda code: code[:8])
async def test_an_unknown_table_is_404(casino, code):
    assert (await casino.request("GET", f"/api/tables/{code}")).json()["code"] == "no_such_table"
    assert (await casino.request("GET", f"/t/{code}")).status_code == 404


async def test_the_choice_to_stream_is_stored_with_the_player_and_told_to_their_sockets(casino):
    ann = await casino.person()
    socket = await casino.join(await casino.table(ann), ann, on=1)
    for streaming, moves_money in ((True, "sit"), (False, "leave")):
        await casino.request("POST", "/api/me/streaming", ann, json={"streaming": streaming})
        assert (await casino.get("/api/welcome", ann, on=1))["player"]["streaming"] is streaming
        await socket.until(lambda streaming=streaming: socket.me["streaming"] is streaming)
        before = socket.me["bankroll"]
        await socket.do(moves_money, **({"buy_in": 10_000} if streaming else {}))
        await socket.until(lambda before=before: socket.me["bankroll"] != before)
        assert socket.me["streaming"] is streaming
    assert (
        await casino.request("POST", "/api/me/streaming", ann, json={"streaming": "no"})
    ).status_code == 400
