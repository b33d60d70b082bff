import json
from random import Random

import pytest

from holecard.blackjack import Refusal
from holecard.table.commands import Configure, Leave, Pledge, Reveal, Sit
from holecard.table.shuffle.proof import check_proof, read_proof
from tests.support.forged_shoes import download, play_round, pledge_of, randomness_of, take_part
from tests.support.offline_table import Evening


def refused(evening, name, command, *fields):
    with pytest.raises(Refusal) as refusal:
        evening.do(name, command, *fields)
    return refusal.value.code


def makers(seed):
    return {part["name"]: part["revealed"] for part in seed["parts"]}


def test_nobody_reveals_before_the_list_is_fixed_and_nobody_pledges_after():
    evening = Evening(None, "ann", "bob")
    evening.do("ann", Pledge, 1, pledge_of("ann"))
    assert refused(evening, "ann", Reveal, 1, randomness_of("ann")) == "list_open"
    assert refused(evening, "ann", Pledge, 1, pledge_of("again")) == "already_pledged"
    evening.do("bob", Pledge, 1, pledge_of("bob"))
    assert evening.view["next_seal"]["fixed"]
    evening.do("ann", Reveal, 1, randomness_of("ann"))
    evening.do("cy", Sit, 10_000)
    assert refused(evening, "cy", Pledge, 1, pledge_of("cy")) == "list_fixed"
    assert refused(evening, "cy", Reveal, 1, randomness_of("cy")) == "bad_reveal"
    assert refused(evening, "bob", Reveal, 1, randomness_of("a better one")) == "bad_reveal"
    assert refused(evening, "bob", Reveal, 2, randomness_of("bob")) == "wrong_shoe"
    assert refused(evening, "watcher", Pledge, 1, pledge_of("watcher")) == "not_seated"


def test_the_list_is_fixed_without_a_client_that_sends_nothing_who_still_plays():
    evening = Evening(None, "ann", "bot")
    evening.do("ann", Pledge, 1, pledge_of("ann"))
    evening.wait()
    evening.do("ann", Reveal, 1, randomness_of("ann"))
    evening.bet("ann", "bot")
    assert makers(evening.view["seal"]) == {"ann": True}
    assert evening.seat("bot")["hands"]


def test_the_deal_does_not_wait_and_a_withheld_reveal_stays_by_name():
    evening = Evening(None, "ann", "bob")
    take_part(evening, "ann", "bob", withheld=["bob"])
    evening.bet("ann", "bob")
    assert makers(evening.view["seal"]) == {"ann": True, "bob": False}
    assert refused(evening, "bob", Reveal, 1, randomness_of("bob")) == "wrong_shoe"


def test_a_pledge_that_never_had_the_chance_to_be_revealed_is_not_called_withheld():
    evening = Evening(None, "ann", "bob")
    evening.do("ann", Pledge, 1, pledge_of("ann"))
    evening.bet("ann", "bob")
    assert evening.view["seal"]["parts"] == evening.view["next_seal"]["parts"] == []


def test_the_secret_and_each_players_randomness_all_change_the_order():
    def order(seed, withheld):
        evening = Evening(None, "ann", "bob", random=Random(seed), shuffle_below=416)
        take_part(evening, "ann", "bob", withheld=withheld)
        play_round(evening, "ann", "bob")
        return tuple(download(evening)["order"])

    assert order(0, []) == order(0, [])
    assert len({order(0, []), order(1, []), order(0, ["ann"]), order(0, ["bob"])}) == 4


def test_a_full_table_has_a_part_in_every_shoe_though_each_lasts_one_round():
    names = [f"p{number}" for number in range(7)]
    evening = Evening(None, *names, random=Random(0))
    for _ in range(5):
        take_part(evening, *names)
        play_round(evening, *names)
        assert evening.view["shuffle_near"]
    assert [(shoe.first_round, shoe.last_round) for shoe in evening.retired] == [(n, n) for n in range(1, 5)]
    for number in range(1, 5):
        check_proof(proof := read_proof(download(evening, number)))
        assert [part.randomness for part in proof.parts] == [randomness_of(name) for name in names]


def test_a_long_shoes_shuffle_is_called_near_at_least_a_round_ahead_but_not_from_the_start():
    names = [f"p{number}" for number in range(7)]
    evening, lows = Evening(None, *names, preset="strip", random=Random(0)), []
    while not evening.retired:
        lows.append(evening.view["shuffle_near"])
        play_round(evening, *names, wanted=("decline", "split", "hit", "stand"))
    assert lows[-1] and not any(lows[:4])


@pytest.mark.parametrize("cause", ["rules", "leaving between rounds", "leaving mid-hand"])
def test_a_shoe_retires_early_when_the_rules_change_or_the_table_empties(cause):
    evening = Evening(None, "ann", preset="strip", random=Random(0))
    play_round(evening, "ann")
    if cause == "leaving mid-hand":
        evening.bet("ann")
    assert evening.retired == []
    evening.do("ann", Configure, rules={"decks": 2}) if cause == "rules" else evening.do("ann", Leave)
    while evening.table.deadline:
        evening.wait()
    check_proof(proof := read_proof(download(evening)))
    assert (proof.decks, len(proof.rounds)) == (6, 2 if cause == "leaving mid-hand" else 1)
    assert evening.view["seal"] is None
    assert evening.view["shoe"]["remaining"] == (104 if cause == "rules" else 312)


def test_the_view_holds_no_secret_and_no_randomness():
    evening = Evening(None, "ann")
    take_part(evening, "ann")
    evening.bet("ann")
    take_part(evening, "ann")
    shown, table = json.dumps(evening.view), evening.table
    hidden = [table.seed.secret, table.next_seed.secret, randomness_of("ann")]
    assert pledge_of("ann") in shown and not any(each in shown for each in hidden)


def test_a_pledge_from_a_pocket_does_not_keep_a_seat_from_going_idle():
    evening = Evening(None, "ann")
    idle_at = evening.table.due_at
    evening.now += 60_000
    take_part(evening, "ann")
    assert evening.table.due_at == idle_at
