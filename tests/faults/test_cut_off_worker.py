"""One worker's link to Redis goes silent while another plays on."""

from holecard.store import keys
from tests.support.clients import eventually
from tests.support.processes import FORKED


async def test_a_cut_off_workers_player_is_sent_on_in_time_to_play_their_hand(
    redis, serve, casino_of, wire_to
):
    wire = await wire_to(redis.port)
    urls = redis.url, f"redis://127.0.0.1:{wire.port}/0"
    casino = await casino_of(redis.client, *[serve("--redis-url", url, program=FORKED) for url in urls])
    code = await casino.table(cards="5 T 6 8  9", turn=1)
    ann = await casino.join(code, (await casino.sit(code)).person, on=1)
    await ann.do("add_chips", amount=1000)

    async def both_hold_leases():
        return redis.client.scard(keys.LEASES) == 2

    await eventually(both_hold_leases)
    await ann.bet()
    await ann.turn()
    wire.die()

    assert await ann.closed() == 1013
    assert await (await casino.open(code, ann.person, on=1)).closed() == 1013
    ann = await casino.join(code, ann.person)
    await ann.move("double")
    assert (ann.seat["net"], ann.seat["away"]) == (2000, False)

    wire.revive()
    wire.cut()
    await casino.readiness(200, on=1)
    assert (await casino.join(code, ann.person, on=1)).seat["stack"] == 53_000
