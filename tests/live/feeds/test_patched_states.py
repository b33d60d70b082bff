"""Steps that build and store only what they touched, against the table built and encoded whole."""

import json
from collections import Counter
from random import Random

import jsonpatch
import msgspec
import pytest

from holecard.blackjack import Phase, Rules
from holecard.live.feeds.table_feed import TableFeed
from holecard.protocol.live_view import LiveView
from holecard.protocol.outgoing import Diff
from holecard.store.formats.table_encoding import changed_fields, encode_table
from holecard.table import Table, Timers, apply_deadline, public_view
from holecard.table.commands import Bet, CrowdCommand, JoinTeam, Leave, OpenContest, Sit, StartContest
from holecard.table.dealing.betting import yet_to_bet
from holecard.table.dealing.voting import is_yet_to_bet
from holecard.table.state.step import Step
from holecard.table.transitions import apply_together
from tests.support.offline_table import Evening
from tests.support.random_evenings import PEOPLE, attempt, audience_steps, evening, random_command

pytestmark = pytest.mark.slow

CROWD = [f"p{number}" for number in range(40)]


class Socket:
    """Holds its state as a client does, with a library's patching."""

    write = invite = is_screen = None

    def __init__(self, player):
        self.player, self.events = player, []

    def send(self, encoded):
        frame = json.loads(encoded)
        if frame["type"] == "snapshot":
            self.state = frame["state"]
        else:
            assert frame["seq"] == self.seq + 1
            assert {operation["op"] for operation in frame["patch"]} <= {"add", "replace"}
            jsonpatch.apply_patch(self.state, frame["patch"], in_place=True)
        self.seq, self.events = frame["seq"], frame.get("events")


def as_text(state):
    # Since Python holds that True equals 1.
    return msgspec.json.encode(state, order="sorted")


def seats_shown_to(player, whole):
    taken = [number for number, seat in enumerate(whole["seats"]) if seat]
    audience = [number for number in taken[30:] if whole["seats"][number].get("audience")]
    return taken[: 30 - len(audience)] + audience, [
        number for number in taken if whole["seats"][number]["player"] == player
    ]


def state_for(player, whole):
    if not whole["crowd"]:
        return whole
    shared, own = seats_shown_to(player, whole)
    state, shown = dict(whole), {*shared, *own}
    state["seats"] = [seat if number in shown else None for number, seat in enumerate(whole["seats"])]
    if last := whole["last_round"]:
        stakes = [stake if number in shown else None for number, stake in enumerate(last["seats"])]
        state["last_round"] = last | {"seats": stakes}
    if contest := whole["contest"]:
        rows = [row for index, row in enumerate(contest["places"]) if index < 30 or row["player"] == player]
        state["contest"] = contest | {"places": rows}
        for row in contest["places"][30:]:
            if whole["audience"] and row["player"] == whole["audience"]["player"]:
                state["contest"]["audience_place"] = row
    if beat := whole["last_beat"]:
        moves = {move: [each for each in seats if each in shared] for move, seats in beat["moves"].items()}
        state["last_beat"] = beat | {"moves": {move: seats for move, seats in moves.items() if seats}}
    return state


def events_for(player, events, before, after):
    shown = {number for whole in (before, after) for part in seats_shown_to(player, whole) for number in part}
    players = {seat["player"] for number in shown if (seat := before["seats"][number])}
    return [
        event
        for event in events
        if event.get("seat", min(shown)) in shown and (event["type"] != "idle" or event["player"] in players)
    ]


def check_counts(table, crowd):
    game = table.game
    on_turn = [number for number in game.turns() if not table.seats[number].away] or game.turns()
    waiting = yet_to_bet(Step(table, now=0)) if game.phase is Phase.BETTING else on_turn
    if table.contest and table.contest.status == "finished":
        waiting = ()
    assert (crowd["seated"], crowd["waiting"]) == (len(table.seats), len(waiting) + is_yet_to_bet(table))
    assert sum(box["bet"] for box in crowd["boxes"]) == sum(player.bet for player in game.players.values())
    assert sum(box["net"] for box in crowd["boxes"]) == sum(each.net or 0 for each in game.players.values())
    dealt = {number: each for number, each in game.players.items() if each.hands}
    biggest = sorted((each.bet for each in dealt.values()), reverse=True)[:3]
    assert [seat["bet"] for seat in crowd["biggest_bets"]] == biggest
    for index, box in enumerate(crowd["boxes"]):
        winners = [
            table.seats[number].player
            for number, each in dealt.items()
            if (game.box_of(number) or 0) == index
            and each.net is not None
            and sum(hand.net for hand in each.hands) > 0
        ]
        assert (box["lone_winner"] or {}).get("player") == (winners[0] if len(winners) == 1 else None)
    if game.phase is Phase.PLAYING and game.beats:
        moves = sum((Counter(box["moves"]) for box in crowd["boxes"]), Counter())
        assert moves == Counter(move.value for move in game.beats[-1].values())


def follow(steps, players):
    """Check every step of an evening, and count the kinds of step that it had."""
    feed, sockets, kinds = None, [Socket(player) for player in (None, *players)], Counter()
    for table, step in steps:
        if feed is None:
            feed, live, stored = TableFeed(None, "table"), LiveView(table), encode_table(table)
            feed.start_from(0, msgspec.Raw(as_text(whole := public_view(table))))
            feed.loaded.set()
            for socket in sockets:
                feed.add(socket)
        if (changes := step(table)) is None:
            continue
        stored |= changed_fields(stored, table, changes.touched)
        stored = {name: value for name, value in stored.items() if value}
        assert stored == encode_table(table)
        feed.on_message(Diff(feed.version + 1, live.follow(table, changes.touched), changes.events).encode())
        before, whole = whole, public_view(table)
        assert as_text(feed.view) == as_text(whole)
        for socket in sockets:
            assert as_text(socket.state) == as_text(state_for(socket.player, whole))
            if before["crowd"] and whole["crowd"]:
                assert socket.events == events_for(socket.player, changes.events, before, whole)
        socket = sockets[feed.version % len(sockets)]
        assert json.loads(feed.greeting(socket.player))["state"] == socket.state
        if whole["crowd"]:
            check_counts(table, whole["crowd"])
        kinds["narrow" if changes.touched else "whole"] += 1
        kinds[bool(before["crowd"]), bool(whole["crowd"])] += 1
        kinds["audience beyond thirty"] += bool(whole["audience"] and whole["audience"]["seat"] > 30)
        kinds["audience placed beyond thirty"] += "audience_place" in (socket.state["contest"] or {})
        kinds["own place"] += any(
            len((each.state["contest"] or {}).get("places", ())) == 31 for each in sockets
        )
    return kinds


def crowded_evening(seed, steps=250):
    """A party that grows past thirty and shrinks again, whose commands often share a step."""
    random, now = Random(seed), 0
    rules = Rules.from_dict({"preset": "party", "boxes": seed % 3 + 1, "decks": 6})
    table = Table.open("Test", "p0", rules, Timers(turn=300), Random(seed))
    watchers = Random(-seed)
    orders = {20: OpenContest("id", 6, 500_000, None, ["A", "B"]), 40: StartContest("id")} if seed % 2 else {}
    for number in range(steps):
        now += random.randrange(3000)
        if table.due_at and random.random() < (0.6 if table.game.phase is Phase.RESULT else 0.05):
            now = max(now, table.due_at)
        if table.due_at and table.due_at <= now:
            yield table, lambda table, now=now: apply_deadline(table, now, Random(now))
        if seed > 1 and (table.audience or len(table.seats) > 32):
            yield from audience_steps(table, watchers, now)
        if number in orders:
            yield table, attempt(table.host, orders[number], now)
        coming = Leave("id") if number % 80 > 68 else Sit("id", 100_000)
        bet = Bet("id", table.round, table.game.rules.min_bet * random.randrange(1, 3))
        given = [random_command(table, random, CROWD) for _ in range(random.choice([1, 1, 8, 30]))]
        for player in random.sample(CROWD, random.choice([0, 1, 10, 25])):
            given.append((player, random.choice([coming, coming, bet, bet, JoinTeam("id", number % 2)])))
        shared = [(player, player, each) for player, each in given[1:] if isinstance(each, CrowdCommand)]
        yield table, attempt(*given[0], now)
        yield table, lambda table, now=now, shared=shared: apply_together(table, shared, now, Random(now))[0]


def test_a_sealed_move_among_many_stores_and_tells_of_no_other_seat():
    party = Evening("T 8 6 9", *CROWD, preset="party")
    party.bet(*CROWD)
    live, touched = LiveView(party.table), party.move("p35", "hit").touched
    assert set(encode_table(party.table, touched)) == {
        b"state",
        b"state:seats",
        b"state:seat:35",
        b"state:moves:0",
    }
    paths = {operation["path"] for operation in live.follow(party.table, touched)}
    assert paths == {"/seats/35", "/crowd/waiting", "/crowd/ready"}


def test_a_finished_contest_waits_for_nobody_and_its_last_round_shrinks_with_the_party():
    party = Evening("T 8 6 9", "ann", *CROWD, preset="party")
    party.do("ann", OpenContest, 1)
    party.do("ann", StartContest)
    party.bet("ann", *CROWD, amount=100_000)
    for player in ("ann", *CROWD):
        party.move(player, "stand")
    party.wait()
    assert (party.view["phase"], party.view["crowd"]["waiting"]) == ("betting", 0)
    for player in CROWD[:11]:
        party.do(player, Leave)
    assert [stake["player"] for stake in party.view["last_round"]["seats"] if stake] == ["ann", *CROWD[11:]]


@pytest.mark.parametrize("seed", range(12))
def test_patched_states_and_stored_fields_equal_those_built_whole(seed):
    kinds = follow(evening(seed), PEOPLE[:1])
    assert kinds["narrow"] and kinds["whole"]


@pytest.mark.parametrize("seed", range(4))
def test_each_socket_of_a_party_holds_its_own_state_as_it_passes_thirty_both_ways(seed):
    kinds = follow(crowded_evening(seed), CROWD[seed::5])
    assert all(kinds[kind] for kind in ("narrow", (False, True), (True, True), (True, False)))
    assert kinds["own place"] or not seed % 2
    assert kinds["audience beyond thirty"] or seed < 2
    assert kinds["audience placed beyond thirty"] or seed < 3
