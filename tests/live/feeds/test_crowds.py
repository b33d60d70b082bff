"""What a crowd costs, in counts and bytes. Its cost in time is measured by tools/bench."""

import asyncio
import json
from collections import Counter


async def test_the_diff_for_an_ordinary_hit_at_a_full_table_is_under_600_bytes(casino):
    code = await casino.table(cards="2 3 4 5 6 7 8 9  2 T T K K K K 9  3")
    players = [await casino.sit(code, f"P{n}") for n in range(7)]
    await asyncio.gather(*(player.bet() for player in players))
    await players[0].move("hit")
    diff = players[0].received("diff")[-1]
    assert [event["type"] for event in diff["events"]] == ["move", "card"]
    assert len(json.dumps(diff, separators=(",", ":"))) < 600


async def test_spectators_cost_no_redis_read_or_commit_each_and_few_counts(own_casino, redis):
    casino = await own_casino(1, "--no-rate-limits")
    ann = await casino.sit(code := await casino.table())

    def reads():
        calls = Counter({name: each["calls"] for name, each in redis.client.info("commandstats").items()})
        return sum(calls[f"cmdstat_{name}"] for name in ("get", "hmget", "lrange", "subscribe"))

    async def spectator():
        await casino.get(f"/api/tables/{code}?recent")
        await casino.join(code)

    before, began = reads(), redis.client.time()[0]
    for _ in range(5):
        await asyncio.gather(*(spectator() for _ in range(20)))
    await ann.until(lambda: [frame["count"] for frame in ann.received("watchers")][-1:] == [100])
    seconds = redis.client.time()[0] - began + 2
    assert reads() - before <= 2 * seconds
    assert len(ann.received("watchers")) <= seconds
    assert ann.seq == 1


async def test_a_recent_answer_never_hands_the_new_invite_to_a_stranger(casino):
    host = await casino.person()
    ann = await casino.join(old := await casino.table(host), host)
    await ann.do("new_invite")
    # Her socket has just looked the old code up, so the worker still remembers it as good.
    assert (await casino.request("GET", f"/api/tables/{old}?recent")).status_code == 404
    assert await (await casino.open(old)).closed() == 4404


async def test_a_change_of_rules_shows_at_no_other_table_that_had_the_same(casino):
    owner, rules = await casino.person(), {"min_bet": 700}
    changed, other = [await casino.table(owner, rules=rules) for _ in range(2)]
    host = await casino.join(changed, owner)
    await host.do("sit", buy_in=50_000)
    watcher = await casino.join(changed, on=1)
    await host.do("configure", rule_changes={"min_bet": 900})
    await watcher.until(lambda: watcher.state["rules"]["min_bet"] == 900)
    assert (await casino.join(other, on=1)).state["rules"]["min_bet"] == 700
