"""A whole Redis as JSON. `python -m tests.store.dump` writes the fixture of the current format.

Once a format is released its fixture never changes: a later format must still open it.
"""

import asyncio
import json
import sys
import tempfile
from pathlib import Path

import msgspec

from holecard.store import keys
from holecard.store.formats.table_encoding import _SavedGame
from holecard.table import Table
from tests.released.install import RELEASES
from tests.support.clients import Casino
from tests.support.endings import FLAT
from tests.support.forged_shoes import pledge_of, randomness_of
from tests.support.playing import stand_through
from tests.support.processes import RedisProcess, ServerProcess

_READ = {"string": ("GET",), "hash": ("HGETALL",), "list": ("LRANGE", 0, -1), "set": ("SMEMBERS",)}


def fixture(version):
    return Path(__file__).with_name(f"format_{version}.json")


def _as_text(value):
    if isinstance(value, dict):
        return {_as_text(field): _as_text(each) for field, each in value.items()}
    if isinstance(value, list | set | tuple):
        return [_as_text(each) for each in value]
    return value.decode() if isinstance(value, bytes) else value


def dump(redis):
    found = {}
    for key in sorted(_as_text(redis.keys("*"))):
        kind = redis.type(key).decode()
        if kind == "zset":
            found[key] = {kind: _as_text(dict(redis.zrange(key, 0, -1, withscores=True)))}
        # A key that has gone since it was listed is of the type "none".
        elif kind != "none" and not key.startswith(keys.LEASE % ""):
            found[key] = {kind: _as_text(redis.execute_command(_READ[kind][0], key, *_READ[kind][1:]))}
    return found


def load(redis, dumped):
    for key, stored in dumped.items():
        match stored:
            case {"string": text}:
                redis.set(key, text)
            case {"hash": fields}:
                redis.hset(key, mapping=fields)
            case {"list": entries}:
                redis.rpush(key, *entries)
            case {"set": members}:
                redis.sadd(key, *members)
            case {"zset": scores}:
                redis.zadd(key, scores)
            case _:
                raise ValueError(f"cannot load {key}")


async def play_into_a_split(casino):
    ann = await casino.person("Ann")
    code = await casino.table(ann, cards="A T 9  K 9 9   8S TC AH  8D 9C 6C  3S KD TH", result=0)
    ann = await casino.join(code, ann)
    await ann.do("sit", buy_in=50_000)
    bob = await casino.sit(code, "Bób 李")
    await asyncio.gather(ann.bet(1500), bob.bet())
    await bob.move("stand")
    await ann.phase("betting", round=2)
    await asyncio.gather(ann.bet(), bob.bet())
    await asyncio.gather(ann.move("insure"), bob.move("decline"))
    await bob.do("add_chips", id="bob-adds", amount=700)
    await ann.move("split")
    await bob.do("chat", text="Good luck")
    await ann.do("configure", timers={"turn": 200, "result": 0}, listed=True)
    recovery = (await casino.request("POST", "/api/me/recovery-code", bob.person)).json()
    return {"code": code, "people": [vars(client.person) for client in (ann, bob)]} | recovery


async def play_beside_a_bot(casino):
    """A second table, with an honest shoe retired and randomness in for the next."""
    cy = await casino.person("Cy")
    code = await casino.table(cy, rules={"preset": "plain", "shuffle_below": 52}, result=0)
    await (cy := await casino.join(code, cy)).do("sit", buy_in=50_000)
    await cy.do("add_bot")
    await cy.do("configure", odds=False)
    for shoe in (1, 2):
        await cy.do("pledge", shoe=shoe, hash=pledge_of(f"cy {shoe}"))
        await cy.do("reveal", shoe=shoe, randomness=randomness_of(f"cy {shoe}"))
        if shoe == 1:
            await stand_through(cy, 1)
    return {"code": code, "person": vars(cy.person)}


async def play_into_a_rematch(casino):
    """A party with one contest behind it, and a double sealed in the next."""
    dee = await casino.person("Dee")
    rules = {"preset": "party", "side_bets": True}
    code = await casino.table(dee, cards="T 9 T 9  5S 9H 5D 8C  TC", rules=rules, result=0)
    await (dee := await casino.join(code, dee)).do("sit", buy_in=50_000)
    for contest in ("first", "rematch"):
        await dee.do("open_contest", rounds=1, levels=FLAT)
        await dee.do("start_contest")
        if contest == "first":
            await stand_through(dee, 1)
    eve = await casino.sit(code, "Eve")
    await dee.do("bet", round=2, amount=1000, side={"pairs": 100})
    await eve.bet()
    await dee.move("double")
    return {"code": code, "people": [vars(client.person) for client in (dee, eve)]}


def stored_fields():
    """`Class.field: type` for everything in a stored table, which is what a format's number stands for."""
    schemas = msgspec.json.schema_components(
        [Table, _SavedGame], schema_hook=lambda kind: {"is": kind.__name__}
    )[1]
    return sorted(
        f"{name}.{field}: {json.dumps(form, sort_keys=True)}".replace('"', "").replace("#/$defs/", "")
        for name, schema in schemas.items()
        for field, form in schema.get("properties", {"values": schema.get("enum")}).items()
    )


async def _renew(folder):
    if keys.FORMAT in RELEASES:
        sys.exit(f"Format {keys.FORMAT} is released, so its dump stays. Raise `keys.FORMAT`.")
    redis = RedisProcess(folder / "redis")
    server = ServerProcess(folder / "serve.log", "--redis-url", redis.url)
    try:
        casino = Casino(redis.client, [server.ready()])
        scene = await play_into_a_split(casino)
        scene["with_a_bot"] = await play_beside_a_bot(casino)
        scene["in_a_contest"] = await play_into_a_rematch(casino)
        server.kill()
        await casino.close()
        # Or the dump, in any other Redis, would count as a restore and have its shoes replaced.
        redis.client.delete(keys.SERVER)
        scene |= {"fields": stored_fields(), "redis": dump(redis.client)}
        fixture(keys.FORMAT).write_text(json.dumps(scene, indent=1, ensure_ascii=False) + "\n")
    finally:
        server.kill()
        redis.kill()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(_renew(Path(scratch)))
