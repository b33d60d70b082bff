"""Party tables on real workers."""

import asyncio
import signal

from holecard.table.shuffle.proof import check_proof, read_proof
from tests.support.clients import eventually, solver_jobs
from tests.support.playing import hosted, watch_code

PARTY = {"preset": "party"}


async def party_of(casino, guests, cards, **table):
    code, ann = await hosted(casino, cards=cards, **{"rules": PARTY} | table)
    others = [await casino.sit(code, f"Guest {n}", on=n % len(casino.servers)) for n in range(guests)]
    return code, [ann, *others]


async def test_only_its_player_can_find_a_sealed_move_out(casino):
    people = [await casino.person(name) for name in ("Ann", "Bob")]

    async def served_to_bob_after(move):
        code = await casino.table(cards="5 9 6 8", rules=PARTY)
        ann, bob = [await casino.join(code, person, on=on) for on, person in enumerate(people)]
        for guest in (ann, bob):
            await guest.do("sit", buy_in=50_000)
        for guest in (ann, bob):
            await guest.bet()
        await ann.move(move)
        await bob.until(lambda: bob.seq == ann.seq)
        assert (await casino.get(f"/api/tables/{code}/sealed", ann.person, on=1))["move"] == move
        assert (await casino.request("GET", f"/api/tables/{code}/sealed")).status_code == 401
        public = await watch_code(casino, code)
        paths = ("sealed", "rounds", "rounds/1", "rounds.jsonl", "places", "ledger.csv", "review", "chart")
        answers = [await casino.request("GET", f"/api/tables/{public}/{path}", bob.person) for path in paths]
        return bob.received("diff")[-1], bob.state["seats"][0], [answer.text for answer in answers]

    assert await served_to_bob_after("double") == await served_to_bob_after("surrender")


async def test_commands_that_wait_together_share_a_commit_and_each_still_counts_once(own_casino):
    casino = await own_casino(1, "--no-rate-limits")
    code, guests = await party_of(casino, 11, "T 9 6 8")
    twin = await casino.join(code, guests[1].person)
    earlier = await guests[0].do("bet", "again", round=1, amount=2000)

    async def all_at_once(*sendings):
        (server := casino.servers[0].process).send_signal(signal.SIGSTOP)
        answers = asyncio.gather(*sendings)
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        server.send_signal(signal.SIGCONT)
        return await answers

    bets = [guest.send("bet", "first", round=1, amount=1000) for guest in (*guests[1:6], twin)]
    *acks, refused = await all_at_once(*bets, guests[6].send("bet", round=1, amount=1))
    assert (refused["code"], acks[0] == acks[-1]) == ("bad_amount", True)
    assert len({ack["seq"] for ack in acks}) < 5

    bets = [guest.send("bet", round=1, amount=1000) for guest in guests[6:]]
    answers = await all_at_once(*bets[:3], guests[0].send("bet", "again", round=1, amount=3000), *bets[3:])
    assert answers[3] == earlier and {answer["type"] for answer in answers} == {"ack"}
    await guests[0].phase("playing")
    assert [seat["bet"] for seat in guests[0].state["seats"] if seat] == [2000, *[1000] * 11]
    assert len(guests[0].events("bet")) == 12


async def test_those_in_the_same_spot_get_their_odds_from_one_job(own_casino):
    casino = await own_casino(1)
    code, guests = await party_of(casino, 5, "5 9 6 8")
    short = await casino.sit(code, "Short", buy_in=10_000)
    for guest in (*guests, short):
        await guest.reply_to('{"type": "ping", "odds": "mine"}', lambda frame: frame["type"] == "pong")
    await asyncio.gather(*(guest.bet() for guest in guests), short.bet(10_000))
    for seat, guest in enumerate((*guests, short)):
        [odds] = await guest.until(lambda guest=guest: guest.received("odds"))
        best = "hit" if guest is short else "double"
        assert (odds["seat"], odds["turn"], odds["best"]) == (seat, guest.seat["turn"]["id"], best)
    assert await solver_jobs(casino, "done") == 2


async def test_a_round_with_a_bot_and_side_bets_is_placed_reviewed_and_verified(casino):
    rules = PARTY | {"side_bets": True, "shuffle_below": 416}
    code, (ann, bob) = await party_of(casino, 1, None, rules=rules, result=0)
    await ann.do("add_bot")

    async def play_a_round(guest, number):
        await guest.phase("betting", number)
        await guest.do("bet", round=number, amount=1000, side={"pairs": 100})
        while await guest.until(lambda: guest.state["round"] > number or guest.seat["turn"]) is not True:
            await guest.move("decline" if guest.state["phase"] == "insurance" else "stand")

    async def reviewed():
        review = await casino.get(f"/api/tables/{code}/review")
        return review["reviewed"] == review["rounds"] and review

    # A round may bring no decision, as when the dealer has a blackjack.
    while not (await eventually(reviewed))["players"]:
        await asyncio.gather(*(play_a_round(guest, ann.state["round"]) for guest in (ann, bob)))
    assert len((await eventually(reviewed))["players"]) == 3
    check_proof(read_proof(shoe := await casino.get(f"/api/tables/{code}/shoes/1")))
    assert [seat.get("side") for seat in shoe["rounds"][0]["seats"]] == [{"pairs": 100}, {"pairs": 100}, None]
    await casino.request(
        "POST", "/api/me/avatar", ann.person, json=(picked := {"colour": "red", "emoji": "🦊"})
    )
    night = await casino.get(f"/api/tables/{code}/places")
    assert night["avatars"] == {ann.person.id: picked}
    places = {row["player"]: row for row in night["places"]}
    assert places[ann.person.id]["net"] == ann.seat["stack"] - 50_000
    assert places[ann.person.id]["place"] == places[bob.person.id]["place"]
