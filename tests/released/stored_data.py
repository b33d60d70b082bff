"""What a release stored, and served from that. `python -m tests.released.stored_data COMMIT` takes it.

The files in `stored/` never change afterwards: every later version must open them whole.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

from holecard.store import keys
from tests.released.install import install
from tests.store.dump import dump, play_beside_a_bot, play_into_a_rematch, play_into_a_split
from tests.support.clients import Casino, Person, eventually
from tests.support.playing import stand_through
from tests.support.processes import RedisProcess, ServerProcess, run_holecard

STORED = Path(__file__).with_name("stored")


async def seated(casino, *names, **table):
    """A new table's code, and these people at it. The first is its owner."""
    owner = await casino.person(names[0])
    code = await casino.table(owner, result=0, **table)
    await (host := await casino.join(code, owner)).do("sit", buy_in=50_000)
    return code, [host, *[await casino.sit(code, name) for name in names[1:]]]


def scene(code, clients):
    return {"code": code, "people": [vars(client.person) for client in clients]}


async def all_stand(clients):
    await asyncio.gather(*(stand_through(client, 1) for client in clients))


async def hold_contest(clients):
    await clients[0].do("open_contest", rounds=1)
    await clients[0].do("start_contest")
    for client in clients:
        await client.until(lambda: client.seq >= clients[0].seq)
    await all_stand(clients)


async def in_a_lobby(casino):
    return scene(*await seated(casino, "Fay", "Gus", cards="T T T  9 7 8", contest={"rounds": 1}))


async def with_a_sealed_bet(casino):
    code, (hal, ida) = await seated(
        casino, "Hal", "Ida", cards="T T T  9 7 8   J J J  9 7 8", contest={"rounds": 2}
    )
    await hal.do("start_contest")
    await all_stand([hal, ida])
    await ida.bet(30_000)
    return scene(code, [hal, ida])


async def finished_in_a_second_season(casino):
    code, clients = await seated(casino, "Jo", "Kit", cards="T T T  9 7 8   J J J  7 9 8")
    await hold_contest(clients)
    await clients[0].do("new_season")
    await hold_contest(clients)
    return scene(code, clients)


async def half_insured(casino):
    code, (lu, mo) = await seated(casino, "Lu", "Mo", cards="T A 9 K", rules={"preset": "party"})
    await asyncio.gather(lu.bet(), mo.bet())
    await lu.move("insure")
    return scene(code, [lu, mo])


async def emptied_with_names_hidden_and_deleted(casino):
    """A season and an ended night. Oz is hidden from the second round on, and Pat is deleted."""
    cards = "T T T T  9 9 7 8   J J J J  9 9 7 8   Q Q Q Q  9 K 7 8"
    code, clients = await seated(casino, "Nan", "Oz", "Pat", cards=cards, rules={"decks": 2})
    nan, oz, pat = clients
    await all_stand(clients)
    await oz.do("chat", text="Before")
    await nan.do("hide_name", player=oz.person.id)
    await all_stand(clients)
    await oz.do("chat", text="After")
    await hold_contest(clients)
    for command in ("close_contest", "end_night"):
        await nan.do(command)
    await casino.request("POST", "/api/me/delete", pat.person, json={})
    return scene(code, [nan, oz])


async def all_that_is_served(casino, scenes):
    """Every answer about these tables and people, by who asks and the path."""
    served = {}

    async def read(path, person=None):
        response = await casino.request("GET", path, person)
        is_json = response.headers["content-type"] == "application/json"
        answer = response.json() if is_json else response.text
        if response.is_success and not (is_json and answer.get("judging")):
            served[f"{person.name if person else 'Anyone'} {path}"] = answer
            return answer

    for each in scenes.values():
        table = f"/api/tables/{each['code']}"
        for path in ("", "/standings", "/chart", "/rounds", "/rounds/1", "/shoes/1", "/ledger.csv"):
            await read(table + path)
        for path in ("/season", "/season?number=1", "/rounds.jsonl"):
            await read(table + path)
        for result in (await read(f"{table}/results"))["results"]:
            await eventually(lambda: read(f"/api/results/{result['id']}"))
            await read(f"{table}/ledger.csv?night={result['id']}")
        for person in each["people"]:
            for path in ("/api/me", "/api/me/tables", "/api/me/movements", f"{table}/sealed"):
                await read(path, Person(**person))
    return served


async def _take(commit, folder):
    program = [install(commit), "-I", "-m", "holecard"]
    redis = RedisProcess(folder / "redis")
    server = ServerProcess(folder / "serve.log", "--redis-url", redis.url, program=program)
    try:
        casino = Casino(redis.client, [server.ready()])
        plays = (play_into_a_split, play_beside_a_bot, play_into_a_rematch, in_a_lobby, with_a_sealed_bet)
        plays += (finished_in_a_second_season, half_insured, emptied_with_names_hidden_and_deleted)
        scenes = {play.__name__: await play(casino) for play in plays}
        scenes["play_beside_a_bot"]["people"] = [scenes["play_beside_a_bot"].pop("person")]
        served = await all_that_is_served(casino, scenes)
        server.kill()
        await casino.close()
        # Or a restore would leave keys out as the years pass.
        for key in redis.client.scan_iter():
            redis.client.persist(key)
        backup = ("backup", STORED / f"{commit}.holecard", "--redis-url", redis.url)
        assert run_holecard(*backup, program=program)[0] == 0
        # Or the dump, in any other Redis, would count as a restore and have its shoes replaced.
        redis.client.delete(keys.SERVER)
        taken = {"at": redis.client.time()[0] * 1000, "scenes": scenes, "redis": dump(redis.client)}
        text = json.dumps(taken | {"served": served}, ensure_ascii=False, separators=(",", ":"))
        (STORED / f"{commit}.json").write_text(text + "\n")
    finally:
        server.kill()
        redis.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_take(sys.argv[1], Path(scratch)))
