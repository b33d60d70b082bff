import asyncio
import hashlib

from holecard.store import keys
from tests.support.clients import Person


async def sign_in(casino, **proof):
    return await casino.request("POST", "/api/sign-in", on=1, json=proof)


async def test_a_new_name_shows_at_every_table_and_in_the_standings(casino):
    codes = [await casino.table(), await casino.table()]
    ann = await casino.sit(codes[0])
    elsewhere = await casino.join(codes[1], ann.person, on=1)
    await elsewhere.do("sit", buy_in=10_000)
    assert (
        await casino.request("POST", "/api/me/name", ann.person, json={"name": "x" * 25})
    ).status_code == 400
    await casino.request("POST", "/api/me/name", ann.person, json={"name": "Annie"})
    for client, code in zip((ann, elsewhere), codes, strict=True):
        await client.until(lambda: client.seat["name"] == client.me["name"] == "Annie")
        await client.do("add_chips", amount=100)
        assert (await casino.get(f"/api/tables/{code}/standings"))["night"]["players"][0]["name"] == "Annie"


async def test_a_one_time_link_signs_one_device_in_once_within_ten_minutes(casino):
    ann = await casino.person()
    replaced, link = [(await casino.request("POST", "/api/me/link", ann)).json()["link"] for _ in range(2)]
    assert 590 < casino.redis.ttl(keys.LINK % hashlib.sha256(link.encode()).hexdigest()) <= 600
    answers = await asyncio.gather(*(sign_in(casino, link=each) for each in (replaced, link, link)))
    assert (answers[0].status_code, sorted(answer.status_code for answer in answers[1:])) == (401, [200, 401])
    [token] = [answer.json()["token"] for answer in answers if answer.status_code == 200]
    assert await casino.get("/api/me", Person(ann.id, "", token)) == await casino.get("/api/me", ann)


async def test_a_recovery_code_works_again_and_however_typed_until_it_is_replaced(casino):
    ann = await casino.person()
    code = (await casino.request("POST", "/api/me/recovery-code", ann)).json()["recovery_code"]
    for typed in (code, code.lower().replace("-", " ")):
        assert (await sign_in(casino, recovery_code=typed)).json()["player"]["id"] == ann.id
    assert code.replace("-", "").encode() not in b"".join([*casino.redis.keys("*:recovery:*")])
    await casino.request("POST", "/api/me/recovery-code", ann)
    for proof in ({"recovery_code": code}, {"recovery_code": None}, {"link": code}):
        assert (await sign_in(casino, **proof)).status_code == 401


async def test_a_player_keeps_their_first_token_and_their_last_twenty(casino):
    ann = await casino.person()
    code = (await casino.request("POST", "/api/me/recovery-code", ann)).json()["recovery_code"]
    tokens = [ann.token] + [(await sign_in(casino, recovery_code=code)).json()["token"] for _ in range(21)]
    statuses = [
        (await casino.request("GET", "/api/me", Person("", "", token))).status_code for token in tokens
    ]
    assert statuses == [200, 401] + [200] * 20
