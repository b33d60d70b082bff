import asyncio
import signal

import pytest

from holecard.store import keys
from tests.support.in_process import audit_faults
from tests.support.playing import audience_seat, audience_table, vote, votes_told
from tests.support.processes import wait_for


async def vote_on_both_workers(casino, kept):
    """Ann has bet, and both seats will get a blackjack. The worker that is `kept` has the higher vote."""
    ann, code, watch = await audience_table(casino, cards="A A 9  K K 8", audience=1)
    assert casino.owner(code) == 0
    ann = await casino.join(code, ann.person, on=kept)
    for on in (0, 1):
        await vote(await casino.join(watch, on=on), round=1, amount=2000 if on == kept else 1000)
    await ann.bet()
    return ann, code


async def check_one_bet_on_the_votes_kept(ann, redis):
    assert (await votes_told(ann, 1))["counts"] == {"2000": 1}
    await ann.phase("result")
    assert (audience_seat(ann)["net"], len(ann.events("votes"))) == (3000, 1)
    assert await audit_faults(redis) == []


async def test_when_the_owner_dies_having_closed_the_count_the_next_asks_again(own_casino, redis):
    ann, code = await vote_on_both_workers(casino := await own_casino(2), kept=1)
    # The owner waits for this subscriber's answer, as it would for a slow worker's.
    with redis.client.pubsub() as silent:
        silent.subscribe(keys.TABLE % casino.table_id(code))
        await ann.do("configure", paused=False)

        def kill_once_closed():
            wait_for(lambda: '"closes":true' in str(silent.get_message()), "the count to close")
            casino.servers[0].kill()

        await asyncio.to_thread(kill_once_closed)
    await check_one_bet_on_the_votes_kept(ann, redis)
    assert ann.events("resume")


@pytest.mark.parametrize("harm", [signal.SIGKILL, signal.SIGSTOP], ids=["dies", "freezes"])
async def test_when_another_worker_fails_the_audience_acts_on_the_votes_left(own_casino, redis, harm):
    ann, _ = await vote_on_both_workers(casino := await own_casino(2), kept=0)
    casino.servers[1].process.send_signal(harm)
    try:
        await ann.do("configure", paused=False)
        await check_one_bet_on_the_votes_kept(ann, redis)
    finally:
        casino.servers[1].kill()


async def test_when_the_owner_dies_in_the_vote_on_a_move_the_audience_moves_once(own_casino, redis):
    casino = await own_casino(2)
    ann, code, watch = await audience_table(casino, cards="A 5 9  K 6 8  T", audience=1)
    assert casino.owner(code) == 0
    ann = await casino.join(code, ann.person, on=1)
    watchers = [await casino.join(watch, on=on) for on in (0, 1)]
    await vote(watchers[0], round=1, amount=1000)
    await ann.do("configure", paused=False)
    await votes_told(ann, 1)
    await ann.bet()
    await ann.do("configure", paused=True)
    turn = audience_seat(ann)["turn"]["id"]
    for on, watcher in enumerate(watchers):
        await watcher.until(lambda watcher=watcher: watcher.seq >= ann.seq)
        await vote(watcher, turn=turn, move="double" if on else "stand")
    casino.servers[0].kill()
    await ann.do("configure", paused=False)
    assert (await votes_told(ann, 2))["counts"] == {"double": 1}
    await ann.phase("result")
    assert ([event["move"] for event in ann.events("move")], audience_seat(ann)["net"]) == (["double"], 2000)
    assert await audit_faults(redis) == []


async def test_a_vote_waits_for_watchers_who_went_down_with_the_owner(own_casino):
    casino = await own_casino(2)
    ann, code, watch = await audience_table(casino, audience=60)
    assert casino.owner(code) == 0
    ann = await casino.join(code, ann.person, on=1)
    await casino.join(watch, on=0)
    await ann.bet()
    await ann.do("configure", paused=False)
    casino.servers[0].kill()
    await ann.until(lambda: ann.events("resume"))
    await ann.do("here")
    await vote(await casino.join(watch, on=1), round=1, amount=1000)
