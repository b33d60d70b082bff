import pytest

from holecard.blackjack import Refusal
from holecard.table.commands import AddBot, Configure, HandOver, Leave, Pledge, Queue, Remove, SetAway, Sit
from tests.support.forged_shoes import pledge_of
from tests.support.offline_table import Evening


def with_bots(count, cards=None, *people, **options):
    evening = Evening(cards, "ann", *people, **options)
    for _ in range(count):
        evening.do("ann", AddBot)
    return evening


def seated(evening):
    return [seat and seat["name"] for seat in evening.view["seats"]]


def stand_all(evening):
    while on_turn := [seat["player"] for seat in evening.view["seats"] if seat and seat["turn"]]:
        evening.move(on_turn[0], "stand")


def test_the_host_fills_free_seats_with_bots_that_are_marked():
    evening = with_bots(6)
    assert [seat["bot"] for seat in evening.view["seats"]] == [False] + [True] * 6
    assert len({seat["player"] for seat in evening.view["seats"]}) == 7
    with pytest.raises(Refusal, match="No seat is free"):
        evening.do("ann", AddBot)


def test_only_the_host_adds_a_bot_and_only_beside_a_person():
    with pytest.raises(Refusal, match="Only the host"):
        Evening(None, "ann", "bob").do("bob", AddBot)
    with pytest.raises(Refusal, match="Sit down first"):
        Evening(None).do("ann", AddBot)


def test_bots_bet_at_the_deal_so_they_keep_nobody_waiting():
    evening = with_bots(2, "T T T 7 9 9 9 T")
    assert evening.view["deadline"] is None
    evening.bet("ann", amount=5000)
    assert [seat["bet"] for seat in evening.view["seats"] if seat] == [5000, 1000, 1000]
    assert evening.view["phase"] == "playing"


def test_bots_wait_while_everyone_sits_out_and_go_when_the_last_seat_is_idle():
    evening = with_bots(2)
    evening.do("ann", SetAway, True)
    evening.wait()
    assert (seated(evening), evening.played, evening.table.due_at) == ([None] * 7, [], None)
    assert sorted(evening.moved("cash_out")) == sorted(evening.moved("buy_in"))


def test_bots_finish_the_round_that_the_last_person_leaves_and_then_go():
    evening = with_bots(2, "T T T 7 9 9 9 T")
    evening.bet("ann")
    evening.do("ann", Leave)
    stand_all(evening)
    assert (evening.view["phase"], seated(evening).count(None)) == ("result", 4)
    evening.wait()
    assert (seated(evening), evening.table.due_at, len(evening.retired)) == ([None] * 7, None, 1)


def test_between_rounds_a_person_takes_a_bots_seat_at_once():
    evening = with_bots(6)
    with pytest.raises(Refusal, match="A buy-in"):
        evening.do("bob", Sit, 5)
    assert None not in seated(evening)
    evening.do("bob", Sit, 10_000)
    evening.do("cy", Sit, 10_000, 2)
    assert seated(evening) == ["ann", "Pip", "cy", "Deuce", "Jinx", "Dot", "bob"]


def test_a_free_seat_is_taken_before_a_bots():
    evening = with_bots(2)
    evening.do("bob", Sit, 10_000)
    assert seated(evening)[:4] == ["ann", "Pip", "Trey", "bob"]


def test_in_mid_round_a_bot_plays_on_and_then_gives_its_seat_to_the_queue():
    evening = with_bots(6, "T T T T K K K 7  9 9 9 9 Q Q Q Q")
    evening.bet("ann")
    with pytest.raises(Refusal, match="queue"):
        evening.do("bob", Sit, 10_000)
    evening.do("bob", Queue)
    stand_all(evening)
    assert None not in seated(evening)
    evening.wait()
    assert seated(evening).count(None) == 1 and evening.view["queue"][0]["held_until"]
    with pytest.raises(Refusal, match="No seat is free"):
        evening.do("ann", AddBot)
    evening.do("bob", Sit, 10_000)
    assert seated(evening)[6] == "bob"


def test_a_bot_is_never_host_and_can_be_removed():
    evening = with_bots(2, None, "bob")
    with pytest.raises(Refusal, match="a person"):
        evening.do("ann", HandOver, "botpip")
    evening.do("ann", Remove, "botpip")
    evening.do("ann", Leave)
    assert (evening.view["host"], seated(evening)[:4]) == ("bob", [None, "bob", None, "Trey"])


def test_a_bot_that_misses_a_turn_stands_and_is_not_away():
    evening = with_bots(1, "T T 7 9 2 T")
    evening.bet("ann")
    evening.move("ann", "stand")
    evening.wait()
    assert (evening.view["phase"], evening.seat("botpip")["away"]) == ("result", False)


def test_a_bot_buys_more_chips_when_the_stakes_outgrow_them():
    evening = with_bots(1)
    evening.do("ann", Configure, rules={"min_bet": 20_000})
    evening.bet("ann", amount=20_000)
    assert evening.seat("botpip")["bet"] == 20_000
    assert evening.moved("buy_in")[-1] == ("botpip", 1_000_000)


def test_the_shuffle_does_not_wait_for_a_bots_pledge():
    evening = with_bots(1)
    evening.do("ann", Pledge, 1, pledge_of("ann"))
    assert evening.view["next_seal"]["fixed"]
