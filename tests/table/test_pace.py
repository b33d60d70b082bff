import pytest

from holecard.blackjack import Move
from holecard.store.formats.table_encoding import decode_table, encode_table
from holecard.table import public_view, restart_clocks
from holecard.table.commands import AddBot, Bet, Configure, Leave, MakeMove, Queue, SetAway, Sit
from holecard.table.state.timers import CARD_ALLOWANCE_MS, HURRIED_TURN_MS
from holecard.table.transitions import apply_together
from holecard.table.view.retelling import retell
from tests.support.offline_table import Evening, refusal_of
from tests.support.random_evenings import attempt, evening

THREE = ("ann", "bob", "cy")
PARTY, SEVEN = {"preset": "party"}, {"preset": "strip"}


def dealt(cards="8 9 8 8  2 K 3", names=THREE):
    party = Evening(cards, *names, **PARTY)
    party.bet(*names)
    return party


def clocks(party):
    return {seat["turn"]["deadline"] - party.now for seat in party.view["seats"] if seat and seat["turn"]}


def test_a_thousand_sit_and_the_next_can_only_queue():
    party = Evening(None, *(f"p{number}" for number in range(1000)), **PARTY)
    assert [seat["player"] for seat in party.view["seats"]] == [f"p{number}" for number in range(1000)]
    assert refusal_of(party, "late", Sit, 10_000) == "table_full"
    party.do("late", Queue)


def test_a_seat_that_has_chosen_shows_only_that():
    party = dealt()
    before = party.seat("ann")
    assert party.move("ann", "double").events == [{"type": "sealed", "seat": 0}]
    assert party.seat("ann") == before | {"turn": None, "sealed": True}
    assert refusal_of(party, "ann", MakeMove, before["turn"]["id"], "stand") == "not_your_turn"


def test_a_beat_has_one_clock_which_allows_for_each_card_once_and_the_late_stand():
    party = dealt()
    assert clocks(party) == {20_000 + 4 * CARD_ALLOWANCE_MS}
    party.move("bob", "hit")
    party.move("cy", "split")
    party.wait()
    assert party.view["last_beat"] == {"number": 1, "moves": {"stand": [0], "hit": [1], "split": [2]}}
    assert (party.seat("ann")["away"], clocks(party)) == (True, {20_000 + CARD_ALLOWANCE_MS})


def test_away_seats_stand_as_soon_as_the_others_have_chosen_unless_they_come_back():
    party = dealt()
    for name in ("bob", "cy"):
        party.do(name, SetAway, True)
    assert len(clocks(party)) == 1
    party.move("cy", "stand")
    assert party.seat("bob")["turn"]
    party.move("ann", "stand")
    assert [(move.seat, move.forced) for move in party.played[0].moves] == [(2, False), (0, False), (1, True)]


def test_a_pause_waits_for_those_who_are_away_too():
    party = dealt(names=THREE[:2])
    party.do("bob", SetAway, True)
    party.do("ann", Configure, paused=True)
    party.move("ann", "stand")
    assert party.view["phase"] == "playing"
    party.do("ann", Configure, paused=False)
    assert party.view["phase"] == "result"


def test_when_all_are_away_the_one_clock_is_hurried_until_someone_is_back():
    party = dealt(names=THREE[:2])
    for name in THREE[:2]:
        party.do(name, SetAway, True)
    restart_clocks(party.table, party.now)
    assert clocks(party) == {HURRIED_TURN_MS}
    party.do("bob", SetAway, False)
    assert clocks(party) == {20_000}


def test_a_leavers_sealed_move_counts_and_after_it_they_stand():
    party = dealt()
    party.move("bob", "split")
    party.do("bob", Leave)
    party.do("cy", Leave)
    party.do("dee", Sit, 10_000)
    party.move("ann", "stand")
    hands = [[hand["total"] for hand in party.seat(name)["hands"]] for name in (*THREE, "dee")]
    assert (party.view["phase"], hands) == ("result", [[16], [10, 18], [16], []])


def test_arrivals_never_put_the_deal_off_and_one_who_had_no_time_to_bet_is_not_away_for_it():
    party = Evening("8 9 8 8", "ann", "bob", **PARTY)
    party.bet("ann")
    deadline = party.view["deadline"]
    party.now = deadline - 500
    party.do("cy", Sit, 10_000)
    assert party.view["deadline"] == deadline
    party.wait()
    assert (party.view["phase"], party.seat("bob")["away"], party.seat("cy")["away"]) == (
        "playing",
        True,
        False,
    )


def test_a_hundred_bots_can_sit_each_under_its_own_name():
    party = Evening(None, "ann", **PARTY)
    for _ in range(100):
        party.do("ann", AddBot)
    assert len({seat["name"] for seat in party.view["seats"] if seat}) == 101
    assert refusal_of(party, "ann", AddBot) == "table_full"


def test_a_full_table_becomes_a_party_at_the_next_betting_and_its_whole_queue_can_sit():
    table = Evening("T " * 16, "ann", *"bcdefg", **SEVEN)
    table.bet("ann", *"bcdefg")
    for name in "hijk":
        table.do(name, Queue)
    table.do("ann", Configure, rules=PARTY)
    while table.view["phase"] != "betting":
        table.wait()
    assert all(waiting["held_until"] for waiting in table.view["queue"])
    for name in "kjih":
        table.do(name, Sit, 10_000)
    assert (len(table.view["seats"]), len(table.table.seats), table.view["queue"]) == (1000, 11, [])


def test_it_goes_back_to_seven_seats_only_with_seven_or_fewer_who_then_close_up():
    party = Evening(None, "ann", *"bcdefghi", **PARTY)
    party.do("b", Leave)
    assert refusal_of(party, "ann", Configure, rules=SEVEN) == "bad_rules"
    party.do("c", Leave)
    party.bet("i")
    party.do("ann", Configure, rules=SEVEN)
    assert (
        refusal_of(party, "late", Sit, 10_000) == refusal_of(party, "late", Sit, 10_000, 50) == "table_full"
    )
    party.bet("i", amount=0)
    assert [(seat["player"], seat["stack"]) for seat in party.view["seats"]] == [
        (name, 50_000) for name in ("ann", *"hidefg")
    ]


def test_a_past_round_is_retold_a_beat_at_a_time():
    party = dealt("8 A 8 8  2")
    for moves in (["insure", "decline", "decline"], ["hit", "stand", "hit"], ["stand", None, "stand"]):
        for name, move in zip(THREE, moves, strict=True):
            if move:
                party.move(name, move)
    assert [len(step["moves"]) for step in retell(party.played[0])] == [0, 3, 3, 2, 0]


def test_commands_taken_together_come_to_what_they_would_one_by_one_and_a_refused_one_is_left_out():
    together, singly = (Evening(None, *THREE, **PARTY) for _ in range(2))
    bets = [(name, name, Bet("id", 1, 1000)) for name in THREE]
    orders = [bets[0], ("bob", "bob", Bet("id", 1, 1)), *bets[1:]]
    _, refusals = apply_together(together.table, orders, together.now, together.random)
    assert [refusal is None for refusal in refusals] == [
        True,
        False,
        True,
        True,
    ]
    singly.bet(*THREE)
    assert together.view == singly.view
    changes, refusals = apply_together(together.table, bets, together.now)
    assert (changes, [refusal.code for refusal in refusals]) == (None, ["wrong_phase"] * 3)


@pytest.mark.slow
def test_nothing_that_is_told_or_paid_depends_on_a_sealed_move():
    compared = 0
    for seed in range(40):
        for table, step in evening(seed):
            step(table)
            deciding = [(number, seat) for number, seat in table.seats.items() if seat.turn]
            if not (table.game.rules.order.shares_cards and table.game.phase == "playing" and deciding):
                continue
            (number, seat), seen = deciding[0], []
            for move in table.game.legal_moves(number):
                twin = decode_table(encode_table(table))
                changes = attempt(seat.player, MakeMove("id", seat.turn.id, move.value), 0)(twin)
                if twin.game.sealed.get(number) is Move(move) and len(twin.game.beats) == len(
                    table.game.beats
                ):
                    seen.append((changes, public_view(twin), twin.holdings(), twin.due_at))
            assert all(each == seen[0] for each in seen)
            compared += len(seen) > 1
    assert compared > 100
