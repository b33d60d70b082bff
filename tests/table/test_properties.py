"""What must hold after every step of a random evening, under random rules."""

import copy
from collections import Counter
from random import Random

import pytest

from holecard.blackjack import Move, Outcome, Phase
from holecard.blackjack.records import record_round, replay, round_result
from holecard.cards import Deck, Shoe
from holecard.store.formats.table_encoding import decode_table, encode_table
from holecard.table import apply_deadline, public_view
from holecard.table.commands import (
    AddChips,
    Bet,
    CloseContest,
    Configure,
    MakeMove,
    Remove,
    Sit,
)
from holecard.table.formats import format_of
from holecard.table.shuffle.proof import check_proof, make_proof
from holecard.table.state.timers import IDLE_SEAT_MS
from tests.support.random_evenings import attempt, evening

pytestmark = pytest.mark.slow

# Most properties take every fourth evening, and between them they play all.
SEEDS = range(40)


def reloaded(table):
    twin = decode_table(encode_table(table))
    if isinstance(random := table.game.dealer.shoe.random, Random):
        twin.game.dealer.shoe.random = copy.copy(random)
    return twin


def test_the_evenings_reach_every_move_and_every_outcome_but_void():
    moves, outcomes = set(), set()
    for seed in SEEDS:
        for table, step in evening(seed):
            step(table)
            moves |= {move for _, move in table.game.moves}
            outcomes |= {hand.outcome for player in table.game.players.values() for hand in player.hands}
    assert moves == set(Move)
    assert outcomes >= set(Outcome) - {Outcome.VOID}


@pytest.mark.parametrize("seed", SEEDS[0::4])
def test_money_is_conserved_for_each_player(seed):
    owed = Counter()
    for table, step in evening(seed):
        for movement in changes.movements if (changes := step(table)) else []:
            assert type(movement.amount) is int
            owed[movement.player] += {"buy_in": 1, "round": 1, "cash_out": -1, "refill": 0}[
                movement.kind
            ] * movement.amount
        shown = Counter()
        for seat in filter(None, public_view(table)["seats"]):
            staked = sum(hand["bet"] for hand in seat["hands"]) + seat["insurance"] or seat["bet"]
            staked += sum(seat["side"].values())
            shown[seat["player"]] = (
                seat["stack"] + seat["pending_chips"] + (staked if seat["net"] is None else 0)
            )
            assert seat["stack"] >= 0
        assert owed == Counter({player: held.chips for player, held in table.holdings().items()})
        # Whatever path a contest's chips take, none is ever owed to anyone.
        assert owed == (Counter() if table.contest else shown)


def test_a_contests_chips_change_only_by_rounds_forfeits_and_top_ups_and_its_places_follow_them():
    reached = Counter()
    for seed in SEEDS:
        for table, step in evening(seed):
            changes, contest = step(table), table.contest
            if contest is None or contest.status == "lobby":
                chips, bets, missed, lowest = {}, Counter(), 0, 10**9
                continue
            if changes is None:
                continue
            assert not changes.movements and not list(format_of(table).faults())
            view, rules = public_view(table), table.game.rules
            for player in contest.entrants:
                chips.setdefault(player, min(max(0, contest.chips - missed), lowest))
            for event in changes.events:
                if event["type"] == "top_up":
                    chips[player := table.seats[event["seat"]].player] += event["amount"]
                    assert chips[player] == rules.min_bet
            if played := changes.played:
                level = [each for each in view["contest"]["levels"] if each["round"] <= played.contest_round][
                    -1
                ]
                assert (rules.min_bet, rules.max_bet) == (level["min_bet"], level["max_bet"])
                results = zip(played.seats, played.result["seats"], strict=True)
                nets = {seat.player: result["net"] for seat, result in results}
                chips = {who: had + nets.get(who, -min(had, rules.min_bet)) for who, had in chips.items()}
                bets.update(nets.keys())
                missed, lowest = missed + rules.min_bet, min(map(chips.get, nets))
                assert (contest.status == "finished") == (played.contest_round == contest.rounds)
            assert {player: each.chips for player, each in contest.entrants.items()} == chips
            places = view["contest"]["places"]
            scores = [(bets[row["player"]] > 0, chips[row["player"]], bets[row["player"]]) for row in places]
            assert scores == sorted(scores, reverse=True)
            assert [place["place"] for place in places] == [scores.index(score) + 1 for score in scores]
            assert sum(team["players"] for team in view["contest"]["teams"]) == len(places) * bool(
                contest.teams
            )
            if changes.ended:
                assert {row["player"] for row in places} == bets.keys() - set(table.banned)
                reached.update(finished=1, teams=bool(contest.teams), boxes=rules.boxes > 1)
            if contest.status == "running" and view["phase"] == "betting":
                assert all(
                    seat["away"] or seat["stack"] >= rules.min_bet for seat in filter(None, view["seats"])
                )
            reached.update(event["type"] for event in changes.events)
    assert reached["finished"] > 20 and all(reached[each] for each in ("teams", "boxes", "top_up", "forfeit"))


def test_nothing_that_is_told_depends_on_a_sealed_bet_or_pick():
    """Twins differ in one sealed bet, and take the evening's next steps until the deal."""
    compared = Counter()
    for seed in SEEDS:
        twins = []
        for table, step in evening(seed):
            step(table)
            steps, rules = [step] * 2, table.game.rules
            if not twins:
                if not (table.contest and table.contest.status == "running" and table.people):
                    continue
                twins, player = [reloaded(table), reloaded(table)], table.people[0].player
                high = Bet("id", table.round, rules.min_bet + 100, box=rules.boxes - 1)
                steps = [
                    attempt(player, bet, 0) for bet in (Bet("id", table.round, rules.min_bet, box=0), high)
                ]
                if any(each(reloaded(table)) is None for each in steps):
                    twins = []
                    continue
            changes = [each(twin) for each, twin in zip(steps, twins, strict=True)]
            if all(twin.game.phase is not Phase.BETTING for twin in twins):
                twins = []
                continue
            seen = [(public_view(twin), twin.holdings(), twin.due_at) for twin in twins]
            assert (changes[0], seen[0]) == (changes[1], seen[1])
            compared[rules.boxes > 1] += 1
            if encode_table(twins[0]) == encode_table(twins[1]):
                twins = []
    assert min(compared[False], compared[True]) > 50


@pytest.mark.parametrize("seed", SEEDS[1::4])
def test_no_card_is_lost_or_doubled(seed):
    codes = [card.code for card in Deck()]
    for table, step in evening(seed):
        step(table)
        game, shoe = table.game, table.game.dealer.shoe
        held = [card for player in game.players.values() for hand in player.hands for card in hand]
        in_play = [*game.dealer.hand, *held]
        if table.game.rules.order.shares_cards:
            # However many hold a card, it is one card, and no seat holds more of it than were drawn.
            in_play = game.drawn
            for player in game.players.values():
                own = [card for hand in (*player.hands, game.dealer.hand) for card in hand]
                assert not Counter(own) - Counter(in_play)
        everywhere = [card.code for card in (*shoe, *shoe.discards, *in_play)]
        assert Counter(everywhere) == dict.fromkeys(codes, shoe.decks)


@pytest.mark.parametrize("seed", SEEDS[2::4])
def test_the_moves_offered_are_exactly_those_accepted(seed):
    for table, step in evening(seed):
        step(table)
        for seat in filter(None, public_view(table)["seats"]):
            turn = seat["turn"] or {"id": table.last_turn_id, "moves": []}
            accepted = [
                move
                for move in Move
                if attempt(seat["player"], MakeMove("id", turn["id"], move.value), 0)(
                    reloaded(table) if move in turn["moves"] else table
                )
            ]
            assert accepted == turn["moves"]


@pytest.mark.parametrize("seed", SEEDS[3::4])
def test_a_refusal_changes_nothing_and_a_stored_table_plays_on_as_if_never_stored(seed):
    for table, step in evening(seed):
        before, twin = encode_table(table), reloaded(table)
        changes = step(table)
        assert step(twin) == changes
        assert encode_table(twin) == encode_table(table)
        # The twin had no tally to go by, and one counted afresh agrees with the one that was kept up.
        twin.drop_tally()
        assert (twin.due_at, twin.deadline) == (table.due_at, table.deadline)
        for count in ("people", "bots", "playing", "awaited"):
            assert getattr(twin.tally, count) == getattr(table.tally, count)
        assert changes or encode_table(table) == before


@pytest.mark.parametrize("seed", SEEDS[1::4])
def test_every_round_replays_from_its_record_and_the_table_never_stalls(seed):
    turn_ids = {}
    for table, step in evening(seed):
        changes = step(table)
        if changes and changes.played:
            assert round_result(replay(record_round(table.game))) == round_result(table.game)
        # The audience's bet starts no round.
        has_bets = table.game.phase is not Phase.BETTING or any(
            seat.mover.attends and (seat.sealed_bet or table.game.players[number].bet)
            for number, seat in table.seats.items()
        )
        assert (table.deadline is not None) == (
            (has_bets and not table.paused) or table.game.phase is Phase.RESULT
        )
        assert not any(each.held_until for each in table.queue[max(0, table.capacity - len(table.seats)) :])
        for number, seat in table.seats.items():
            decision = (table.round, number, sum(mover == number for mover, _ in table.game.moves))
            assert not seat.turn or turn_ids.setdefault(seat.turn.id, decision) == decision


@pytest.mark.parametrize("seed", SEEDS[2::4])
def test_every_round_is_in_exactly_one_shoe_and_every_retired_shoe_verifies(seed):
    played, shoes = [], 0
    # A party of eight decks can take longer over its first shoe.
    for number, (table, step) in enumerate(evening(seed, steps=5000)):
        if number >= 1000 and shoes:
            break
        changes = step(table)
        if changes and (retired := changes.retired):
            shoes += 1
            assert retired.shoe == shoes
            check_proof(make_proof(retired, played))
            played = []
        played += [changes.played] if changes and changes.played else []
    assert shoes


def states_along(seed):
    """A copy of the table at every twentieth step, with the time of its latest command or later."""
    for number, (table, step) in enumerate(evening(seed)):
        step(table)
        if number % 20 == 0:
            yield (
                reloaded(table),
                max([table.host_seen_at, *(seat.active_at for seat in table.seats.values())]),
            )


@pytest.mark.parametrize("seed", SEEDS[3::4])
def test_left_alone_from_any_state_everyones_chips_come_home(seed):
    for table, now in states_along(seed):
        owed = Counter({player: held.chips for player, held in table.holdings().items()})
        now = max(now, table.contest.last_active_at if table.contest else 0)
        give_up_at = now + 2 * IDLE_SEAT_MS + 40 * table.timers.turn_ms(0)
        while table.seats:
            assert table.due_at is not None and table.due_at < give_up_at
            for movement in apply_deadline(table, now := max(now, table.due_at)).movements:
                owed[movement.player] += -movement.amount if movement.kind == "cash_out" else movement.amount
        assert set(owed.values()) <= {0}


@pytest.mark.parametrize("seed", SEEDS[0::4])
def test_from_any_state_the_owner_can_play_again_with_nobodys_help(seed):
    for table, now in states_along(seed):
        owner, first_round = table.owner, table.round
        for _ in range(50):
            others = [each.player for each in (*table.seats.values(), *table.queue) if each.player != owner]
            wishes = [
                CloseContest("id"),
                Configure("id", paused=False),
                *(Remove("id", other) for other in others),
            ]
            for wish in (*wishes, Sit("id", 10_000), AddChips("id", 10_000), Bet("id", table.round, 1000)):
                attempt(owner, wish, now)(table)
            number = table.seat_of(owner)
            if table.round > first_round and number is not None and table.game.players[number].hands:
                break
            apply_deadline(table, now := max(now, table.due_at))
        else:
            pytest.fail(f"The owner cannot play: {public_view(table)}")


def with_other_secrets(table, shown, random):
    """A twin with another hole card and another order, but for the `shown` cards that the step will show."""
    twin = reloaded(table)
    dealer, cards = twin.game.dealer, list(twin.game.dealer.shoe)
    hidden = [place for place in range(len(cards)) if place not in shown]
    pool = [cards[place] for place in hidden]
    swap_hole_card = dealer.hole_card_down and "hole card" not in shown
    pool += dealer.hand.cards[1:] if swap_hole_card else []
    random.shuffle(pool)
    if swap_hole_card:
        dealer.hand.cards[1] = pool.pop()
    for place, card in zip(hidden, pool, strict=True):
        cards[place] = card
    shoe = Shoe(dealer.shoe.decks, cards=cards, random=dealer.shoe.random)
    shoe.discards, shoe.ran_out = dealer.shoe.discards, dealer.shoe.ran_out
    dealer.shoe = shoe
    return twin


@pytest.mark.parametrize("seed", SEEDS[1::4])
def test_no_message_depends_on_the_hole_card_or_the_order_of_cards_not_yet_shown(seed):
    random, compared = Random(seed), 0
    # Until enough steps have been compared with a different hole card.
    for number, (table, step) in enumerate(evening(seed, steps=20_000)):
        if compared > 60:
            break
        if number > 300 and not table.game.dealer.hole_card_down:
            step(table)
            continue
        before = reloaded(table)
        view = public_view(table)
        events = changes.events if (changes := step(table)) else []
        kinds = {event["type"] for event in events}
        draws = table.game.drawn[len(before.game.drawn) :]
        if draws and kinds & {"shuffle", "shuffle_discards"}:
            continue
        just_dealt = before.game.phase is Phase.BETTING and table.game.dealer.hole_card_down
        shown = set(range(len(draws) - just_dealt))
        twin = with_other_secrets(before, shown | ({"hole card"} if "reveal" in kinds else set()), random)
        assert public_view(twin) == view
        twins_changes = step(twin)
        # A peek tells everyone one fact by design: whether the dealer has a blackjack.
        if not ("peek" in kinds and twin.game.dealer.hand.is_blackjack):
            assert (twins_changes, public_view(twin)) == (changes, public_view(table))
            compared += twin.game.dealer.hand != table.game.dealer.hand
    assert compared > 60
