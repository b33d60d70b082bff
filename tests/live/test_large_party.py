"""A party too large for any socket to be shown everyone. tools/bench/large_party.py has its speed."""

import asyncio
import json

import pytest

from holecard.cli.shared.network.open_files_limit import allow_many_sockets
from holecard.load.loaded_table import LoadedTable, Measurements
from holecard.load.target_server import TargetServer
from holecard.table.shuffle.proof import check_proof, read_proof
from tests.support.clients import eventually
from tests.support.in_process import audit_faults, invoke_holecard


async def party_at(casino, **chosen):
    party = LoadedTable(TargetServer(casino.servers[0].url), Measurements(), party=True)
    await party.make(rules={"preset": "game_night"}, **chosen)
    return party


@pytest.mark.longest
async def test_a_thousand_from_one_address_play_a_contest_to_its_podium(own_casino, redis):
    allow_many_sockets()
    casino = await own_casino(1)
    party = await party_at(casino, contest={"rounds": 1, "teams": ["Reds", "Blues"]})
    # The boxes hold 20, 18 and 17 against the dealer's 18.
    casino.stack(party.code, "T T T 9  K 8 7 9")
    for _ in range(30):
        assert (await casino.request("GET", "/api/tables/TYPOED")).status_code == 404
    await party.seat(1000)
    picked, last = {"colour": "teal", "emoji": "🦊"}, party.players[-1]
    await TargetServer(casino.servers[0].url).post("/api/me/avatar", picked, last.token)
    await party.send([(party.players[0], {"type": "start_contest"})])
    for _ in ("bets", "moves"):
        await party.send(await party.due())
    own = [
        next(row["place"] for row in each.state["contest"]["places"] if row["player"] == each.player)
        for each in party.players
    ]
    assert sorted(own) == [1] * 334 + [335] * 333 + [668] * 333
    # Its seat is not shown, so the rows that name it carry its avatar.
    whole_state = (await casino.get(f"/api/tables/{party.code}"))["state"]
    places, of_leaders = whole_state["contest"]["places"], whole_state["crowd"]["avatars"]
    told = [each for row in places for each in row.get("neighbours", []) if each["player"] == last.player]
    told += [
        {"avatar": each}
        for row, each in zip(places[:30], of_leaders, strict=True)
        if row["player"] == last.player
    ]
    assert told
    assert all(each["avatar"] == picked for each in told)
    assert party.measured.errors.keys() <= {"busy"}
    for harm in ("holecard_rate_limited_total", "holecard_viewers_dropped_total"):
        assert await casino.metric(harm) == [0]
    party.close()

    async def is_calm():
        return (await casino.request("GET", "/api/tables")).status_code == 200

    await eventually(is_calm)
    path = f"/api/results/{party.state['result']}"
    whole = await casino.get(path)
    brief = await casino.get(f"{path}?brief&player={whole['places'][500]['player']}")
    assert (brief["players"], brief["places"]) == (1000, whole["places"][:30] + whole["places"][498:503])
    assert brief["race"].keys() == {row["player"] for row in brief["places"]}
    assert (brief["awards"], len(brief["highlights"]), len(whole["highlights"])) == ([], 1, 1000)
    rounds = (await casino.request("GET", f"/api/tables/{party.code}/rounds.jsonl")).content
    assert len(json.loads(invoke_holecard("replay", "-", "--json", stdin=rounds)[1])["seats"]) == 1000
    assert await audit_faults(redis) == []


async def test_a_restart_in_mid_beat_loses_no_move_and_each_phone_reads_only_a_little(own_casino, redis):
    casino = await own_casino(1)
    party, server = await party_at(casino), casino.servers[0]
    await party.seat(40)
    while (due := await party.due())[0][1]["type"] == "bet" or len(due) < 10:
        await party.send(due)
    await party.send(due[::2])
    server.kill()
    await asyncio.to_thread(server.start)
    await party.reconnect()
    assert await party.due() == due[1::2]
    number = party.state["round"]
    while (due := await party.due())[0][1]["type"] == "move":
        await party.send(due)
    await party.send([(party.players[0], {"type": "configure", "rules": {"preset": "party"}})])
    party.close()

    async def read(path):
        return await casino.get(f"/api/tables/{party.code}/{path}")

    shown = (await casino.get(f"/api/tables/{party.code}?brief"))["state"]
    assert (sum(map(bool, shown["seats"])), shown["crowd"]["seated"]) == (30, 40)
    last = (await read("places"))["places"][-1]
    own = f"brief&player={last['player']}"
    places = await read(f"places?{own}")
    assert (places["players"], len(places["places"]), places["places"][-1]) == (40, 33, last)
    found = await read(f"people?name={last['name'].upper()}")
    assert found["people"][0]["player"] == last["player"]
    assert (await read("people?name=load"))["count"] == 40
    for excerpt in (await read(f"rounds/{number}?{own}"), (await read(f"rounds?{own}"))["rounds"][0]):
        assert last["player"] in {seat["player"] for seat in excerpt["seats"]}
        assert sum(excerpt["alike"].values()) == 40 > len(excerpt["seats"])
    assert len((await read(f"review?{own}"))["players"]) <= 35
    for shoe in ("shoes/1", "shoes/1?brief"):
        check_proof(proof := read_proof(await read(shoe)))
        assert (len(proof.rounds[0].seats) == 40) == (shoe == "shoes/1")
    assert (party.measured.errors, await audit_faults(redis)) == ({}, [])
