import asyncio
import json

import pytest

from holecard.api.limits.rate_limits import WATCHER_REACTIONS
from holecard.live.audience.ballot_box import BallotBox
from holecard.live.audience.counting import CountRequest
from holecard.live.clock import now_ms
from holecard.protocol.talk import Vote
from holecard.refusal import Refusal
from holecard.store import keys
from holecard.table.commands import AddAudience
from tests.support.clients import eventually
from tests.support.endings import FLAT
from tests.support.offline_table import Evening
from tests.support.playing import audience_seat, audience_table, vote, votes_told, watch_code
from tests.support.processes import wait_for

TOGETHER = {"turn_order": "together"}


async def test_each_device_has_its_last_vote_counted_once_over_two_workers_and_no_vote_is_a_step(casino):
    ann, code, watch = await audience_table(casino, audience=1)
    bob, seq = await casino.person("Bob"), ann.seq
    tabs = [await casino.join(f"{watch}?device=phone", on=on) for on in (0, 1, 0)]
    bobs = [await casino.join(code, bob, on=0), await casino.join(f"{watch}?device=other", bob, on=1)]
    programs = [await casino.join(each, on=on) for each in (watch, code) for on in (0, 1)]
    for watchers, amounts in ((tabs, (1000, 1100, 1200)), (bobs, (2000, 2100)), (programs, [3000] * 4)):
        for watcher, amount in zip(watchers, amounts, strict=True):
            await vote(watcher, round=1, amount=amount)
    await vote(programs[0], round=1, amount=4000)
    assert (await casino.get(f"/api/tables/{code}"))["seq"] == seq

    await ann.do("configure", paused=False)
    assert (await votes_told(programs[1], 1))["counts"] == {"1200": 1, "2100": 1, "3000": 3, "4000": 1}
    assert audience_seat(programs[1])["bet"] == 3000
    assert (await programs[1].send("vote", round=1, amount=1000))["code"] == "too_late"


async def test_a_vote_counts_though_every_socket_on_its_worker_has_gone_and_then_that_worker_lets_go(casino):
    ann, code, watch = await audience_table(casino, audience=60)
    await vote(sleeper := await casino.join(watch, on=1), round=1, amount=2500)
    await sleeper.socket.close()
    await ann.do("configure", paused=False, timer_changes={"bet": 1})
    await ann.bet()
    assert (await votes_told(ann, 1))["counts"] == {"2500": 1}

    async def has_one_listener():
        return casino.redis.pubsub_numsub(keys.TABLE % casino.table_id(code))[0][1] == 1

    await eventually(has_one_listener)


async def test_votes_that_race_the_deadline_are_counted_if_and_only_if_they_were_acknowledged(casino):
    ann, _, watch = await audience_table(casino, audience=1)
    watchers = [await casino.join(watch, on=number % 2) for number in range(4)]
    await asyncio.gather(*(vote(watcher, round=1, amount=1000) for watcher in watchers))

    async def last_acknowledged(watcher):
        amount = 1000
        while (await watcher.send("vote", round=1, amount=amount % 49_000 + 1000))["type"] == "ack":
            amount = amount % 49_000 + 1000
            watcher.frames[1:] = []
        return amount

    await ann.do("configure", paused=False)
    amounts = await asyncio.gather(*map(last_acknowledged, watchers))
    assert (await votes_told(ann, 1))["counts"] == {str(each): amounts.count(each) for each in amounts}


def test_a_closed_count_takes_no_vote_gives_the_same_answer_again_and_opens_with_a_new_deadline():
    (evening := Evening(None, "ann")).do("ann", AddAudience)
    (box := BallotBox()).follow(view := evening.view)
    box.cast(view, 1, Vote("id", round=1, amount=1000))
    request = CountRequest("owner", 0, view["audience"]["vote"]["id"], evening.now + 8000, closes=True)
    answer = box.answer(request, has_watchers=True)
    with pytest.raises(Refusal, match="not open"):
        box.cast(view, 2, Vote("id", round=1, amount=1000))
    assert box.answer(request, has_watchers=True) == answer
    view["audience"]["vote"]["deadline"] += 1
    box.cast(view, 2, Vote("id", round=1, amount=1000))
    assert box.answer(request, has_watchers=True).totals == [((1000, None), 2)]


async def test_a_move_is_voted_on_until_the_turns_own_timer_and_bad_votes_are_refused_by_cause(casino):
    ann, _, watch = await audience_table(
        casino, cards="A T 9  K 6 8", rules=TOGETHER, audience=60, turn=1, bet=1
    )
    watcher = await casino.join(watch, on=1)
    for code, fields in [
        ("bad_amount", {"round": 1, "amount": ann.state["rules"]["max_bet"] + 100}),
        ("bad_amount", {"round": 1, "amount": 1050}),
        ("wrong_round", {"round": 2, "amount": 1000}),
        ("stale_turn", {"turn": 99, "move": "hit"}),
        ("bad_message", {"round": 1, "amount": 1000, "box": 1}),
        ("bad_message", {"round": 1, "amount": 1000, "move": "hit"}),
        ("bad_message", {"round": 1, "amount": "1000"}),
        ("bad_message", {}),
    ]:
        assert (await watcher.send("vote", **fields))["code"] == code, fields
    assert (await ann.send("vote", round=1, amount=1000))["code"] == "already_seated"
    await vote(watcher, round=1, amount=1000)
    await ann.bet()
    await ann.do("configure", paused=False)
    turn = (await watcher.until(lambda: audience_seat(watcher)["turn"]))["id"]
    await vote(watcher, turn=turn, move="surrender")
    assert (await watcher.send("vote", turn=turn, move="split"))["code"] == "illegal_move"
    assert (await votes_told(ann, 2))["counts"] == {"surrender": 1}
    assert audience_seat(ann)["net"] == -500 and not ann.events("timeout")


async def test_with_only_a_tv_and_the_players_it_holds_nobody_up(casino):
    """No timer is short enough to help, once the audience has its first bet."""
    ann, code, watch = await audience_table(
        casino, cards="A T 9  K 6 8  5   T 9 T 8", rules=TOGETHER, audience=60, bet=1, result=0
    )
    await casino.join(f"{watch}?tv", on=1)
    await casino.join(code, ann.person, on=1)
    await vote(watcher := await casino.join(watch), round=1, amount=1000)
    await watcher.socket.close()
    await ann.bet()
    await ann.do("configure", paused=False, timer_changes={"bet": 300})
    by_chart = await votes_told(ann, 2)
    await ann.phase("betting", round=2)
    assert by_chart["counts"] == {}
    assert ann.state["audience"]["book"][0] == {"turn": by_chart["turn"], "move": by_chart["move"]}
    await ann.bet()
    await ann.phase("playing")
    assert audience_seat(ann)["hands"] == [] and not ann.events("timeout")


async def test_the_deal_goes_on_once_the_only_watcher_has_left(casino):
    ann, _, watch = await audience_table(casino, cards="T 9 T 8", audience=60)
    watcher = await casino.join(watch, on=1)
    await ann.bet()
    with casino.redis.pubsub() as answers:
        answers.psubscribe(keys.VOTES % "*")
        await ann.do("configure", paused=False)
        await asyncio.to_thread(wait_for, lambda: "has_watchers" in str(answers.get_message()), "an answer")
    deadline = ann.state["audience"]["vote"]["deadline"]
    await watcher.socket.close()
    await ann.phase("playing")
    assert now_ms() < deadline


async def test_a_vote_that_nobody_joined_in_time_still_takes_votes(casino):
    ann, _, watch = await audience_table(casino, audience=1)
    watcher = await casino.join(watch, on=1)
    seq = (await ann.do("configure", paused=False))["seq"]
    await watcher.until(lambda: watcher.seq > seq)
    assert watcher.state["audience"]["vote"]["deadline"] is None
    await vote(watcher, round=1, amount=2000)
    await ann.bet()
    assert (await votes_told(ann, 1))["amount"] == 2000


async def test_watchers_reactions_come_counted_and_nameless_until_the_host_turns_them_off(casino):
    ann = await casino.sit(code := await casino.table(host := await casino.person("Host")))
    watch = await watch_code(casino, code)
    watchers = [await casino.join(watch), await casino.join(watch, host, on=1), await casino.join(code, on=1)]
    began = asyncio.get_running_loop().time()
    await asyncio.gather(*(watcher.do("react", emoji="🔥") for watcher in watchers for _ in range(20)))
    await ann.until(lambda: sum(frame["counts"]["🔥"] for frame in ann.received("reactions")) == 60)
    assert len(ann.received("reactions")) <= asyncio.get_running_loop().time() - began + 1.1
    assert not ann.received("reaction") and host.id not in json.dumps(ann.received("reactions"))
    assert (await watchers[0].send("react", emoji="💣"))["code"] == "bad_reaction"
    assert (await watchers[0].send("vote", round=1, amount=1000))["key"] == "no_audience"
    assert (await watchers[1].send("chat", text="Hello"))["code"] == "watch_only"

    await (await casino.join(code, host)).do("configure", watcher_reactions=False)
    await watchers[1].until(lambda: not watchers[1].state["watcher_reactions"])
    assert (await watchers[1].send("react", emoji="🔥"))["key"] == "watcher_reactions_off"
    await ann.do("react", emoji="🔥")


async def test_a_socket_that_has_used_its_reactions_up_is_refused_but_can_vote_and_stops_no_other(own_casino):
    _, _, watch = await audience_table(casino := await own_casino(1))
    eager, other = await casino.join(watch), await casino.join(watch)
    tries = [eager.send("react", emoji="👏") for _ in range(5 * WATCHER_REACTIONS.burst)]
    codes = [answer.get("code") for answer in await asyncio.gather(*tries)]
    assert not any(codes[: WATCHER_REACTIONS.burst]) and "rate_limited" in codes
    await vote(eager, round=1, amount=1000)
    await other.do("react", emoji="👏")


async def test_the_audience_can_win_a_contest_but_gets_no_award_no_points_and_no_regulars_row(casino):
    ann, code, watch = await audience_table(casino, cards="A A A 9  K K K 8", audience=1)
    bob = await casino.sit(code, "Bob")
    await ann.do("open_contest", rounds=1, levels=FLAT, teams=["Reds", "Blues"])
    await ann.do("start_contest")
    await vote(await casino.join(watch), round=1, amount=9000)
    await asyncio.gather(ann.bet(2000), bob.bet())
    await ann.do("configure", paused=False)
    result = await casino.get(f"/api/results/{await ann.until(lambda: ann.state['result'])}")
    assert [place["name"] for place in result["places"]] == ["(audience)", "Ann", "Bob"]
    # Its win was the biggest, so that title would not be true of Ann.
    assert result["awards"] == []
    for report in ("season", "regulars"):
        rows = (await casino.get(f"/api/tables/{code}/{report}"))["players"]
        assert sorted(row["name"] for row in rows) == ["Ann", "Bob"]
    await ann.do("open_contest")
    await ann.until(lambda: ann.state["contest"]["status"] == "lobby")
    assert audience_seat(ann)["audience"]
