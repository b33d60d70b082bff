"""A party of more than thirty on real workers."""

import asyncio
import signal

from tests.support.in_process import audit_faults

# Everyone is dealt 16, and the dealer 17.
CARDS = "T 8 6 9"


async def all_at_once(casino, sendings):
    for server in casino.servers:
        server.process.send_signal(signal.SIGSTOP)
    answers = asyncio.gather(*sendings)
    for _ in range(3):
        await asyncio.sleep(0)
    for server in casino.servers:
        server.process.send_signal(signal.SIGCONT)
    return await answers


def seats_shown(client):
    return [number for number, seat in enumerate(client.state["seats"]) if seat]


async def test_each_sees_thirty_and_their_own_seat_on_any_worker_and_after_a_kill_in_mid_beat(
    own_casino, redis
):
    casino = await own_casino(2, "--no-rate-limits")
    code = await casino.table(cards=CARDS, rules={"preset": "party"})
    people = await asyncio.gather(*(casino.person(f"Guest {number}") for number in range(35)))
    broke, *guests = [await casino.join(code, person, on=number % 2) for number, person in enumerate(people)]
    watcher = await casino.join(code, on=1)
    await guests[0].do("sit", buy_in=50_000)

    # One buy-in that its bankroll blocks costs nobody else their seat, nor a step of their own.
    sittings = [guest.settle("sit", buy_in=50_000) for guest in guests[1:]]
    refused, *acks = await all_at_once(casino, [broke.settle("sit", buy_in=2_000_000), *sittings])
    assert (refused["code"], {ack["type"] for ack in acks}) == ("not_enough_money", {"ack"})
    assert len({ack["seq"] for ack in acks}) < 17

    await asyncio.gather(*(guest.bet() for guest in guests))
    for client in (watcher, *guests):
        await client.phase("playing")
    whole = (await casino.get(f"/api/tables/{code}"))["state"]
    numbers = {seat["player"]: number for number, seat in enumerate(whole["seats"]) if seat}
    guests.sort(key=lambda guest: numbers[guest.person.id])
    assert (len(numbers), seats_shown(watcher), watcher.state["crowd"]["waiting"]) == (34, [*range(30)], 34)
    for number, guest in enumerate(guests):
        assert seats_shown(guest) == sorted({*range(30), number})
        assert guest.seat == whole["seats"][number]
        assert {event["seat"] for event in guest.events("card")} == {*range(30), number}

    await guests[33].reply_to('{"type": "ping", "odds": "all"}', lambda frame: frame["type"] == "pong")
    await guests[33].until(lambda: len(guests[33].received("odds")) >= 31)
    assert sorted(odds["seat"] for odds in guests[33].received("odds")) == [*range(30), 33]

    def stand(guest):
        return guest.do(
            "move", "stand", turn=whole["seats"][numbers[guest.person.id]]["turn"]["id"], move="stand"
        )

    earlier = await asyncio.gather(*map(stand, guests[17:]))
    owner = casino.owner(code)
    casino.servers[owner].kill()
    guests = await asyncio.gather(*(casino.join(code, guest.person, on=1 - owner) for guest in guests))
    assert (guests[33].seat["sealed"], guests[33].state["crowd"]["ready"]) == (True, 17)
    assert (await asyncio.gather(*map(stand, guests)))[17:] == earlier
    await guests[33].phase("result")
    [box] = guests[33].state["crowd"]["boxes"]
    assert (guests[33].seat["net"], box["lost"], box["moves"]) == (-1000, 34, {"stand": 34})
    assert await audit_faults(redis) == []
