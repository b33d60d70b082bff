"""A table under random rules, at which nine people do mostly sensible things."""

from collections import Counter
from random import Random

from holecard.blackjack import Move, Phase, Refusal, Rules
from holecard.table import Table, Timers, apply_command, apply_deadline
from holecard.table.commands import (
    AddAudience,
    AddBot,
    AddChips,
    Bet,
    CancelOrder,
    CloseContest,
    CloseVote,
    Configure,
    EndNight,
    EvenTeams,
    HandOver,
    HideName,
    JoinTeam,
    Leave,
    MakeMove,
    NewSeason,
    OpenContest,
    Pledge,
    Queue,
    Refill,
    Remove,
    Reveal,
    SetAway,
    Sit,
    StartContest,
    Unban,
)
from holecard.table.movers import AUDIENCE_ID
from holecard.table.state.audience import VoteCounts
from tests.support.forged_shoes import pledge_of, randomness_of

PEOPLE = [f"p{number}" for number in range(9)]


def random_rules(random):
    flags = {name: random.random() < 0.6 for name, value in Rules().as_dict().items() if type(value) is bool}
    decks = random.choice([1, 1, 2, 6, 8])
    order = random.choice(["seats", "together", "party"])
    return Rules(
        **flags | {"surrender": flags["surrender"] and flags["hole_card"], "side_bets": decks > 2},
        decks=decks,
        blackjack_pays=random.choice(["3:2", "6:5"]),
        double=random.choice(["any", "any", "9-11", "10-11", "none"]),
        max_hands=random.choice([1, 2, 3, 4, 4]),
        max_buy_in=random.choice([None, None, 18_000]),
        turn_order=order,
        boxes=random.choice([1, 2, 3, 3]) if order == "party" and decks > 2 else 1,
    )


def random_occasion(table, random):
    """About a third of an evening goes in contests."""
    rounds, teams = random.choice([1, 3, 8]), random.choice([None, ["A", "B"], ["C", "B", "A"]])
    levels = [{"round": n, "min_bet": 700 * n + 300, "max_bet": 9000} for n in range(1, rounds + 1, 2)]
    chips = random.choice([2000, 5000, 20_000])
    opening = OpenContest(
        "id", rounds, chips, random.choice([levels, levels, None]), teams, random.random() < 0.5
    )
    status, roll = table.contest and table.contest.status, random.random()
    if status == "lobby" and roll < 0.2:
        return StartContest("id")
    if status == "lobby" and roll < 0.35:
        return random.choice(
            [EvenTeams("id", teams), JoinTeam("id", random.randrange(3), random.choice(PEOPLE))]
        )
    if status == "finished" and roll < 0.2:
        return random.choice([opening, CloseContest("id"), CloseContest("id")])
    if roll < 0.015:
        return random.choice(
            [opening, opening, CloseContest("id"), EndNight("id"), CancelOrder("id"), NewSeason("id")]
        )
    return None


def random_command(table, random, people=PEOPLE):
    """Mostly sensible play, so that rounds finish, with some of everything else."""
    on_turn = [number for number, seat in table.seats.items() if seat.turn]
    if on_turn and random.random() < 0.85:
        number = random.choice(on_turn)
        moves, seat = table.game.legal_moves(number), table.seats[number]
        move = Move.SPLIT if Move.SPLIT in moves else random.choice(moves)
        return seat.player, MakeMove("id", seat.turn.id, move.value)
    if occasion := random_occasion(table, random):
        return table.host, occasion
    if random.random() < 0.04:
        rules, someone = random_rules(random).as_dict(), random.choice(people)
        by_host = [Configure("id", rules=rules), Remove("id", someone), HandOver("id", someone)]
        return table.host, random.choice([*by_host, Configure("id", paused=not table.paused)])
    if random.random() < 0.04:
        return table.host, AddBot("id")
    if random.random() < 0.02:
        someone = random.choice(people)
        measures = [Remove("id", someone, ban=True), Unban("id", someone), HideName("id", someone)]
        locking = Configure("id", locked=not table.locked)
        return random.choice([table.host, table.owner]), random.choice(
            [*measures, locking, Unban("id", someone)]
        )
    if random.random() < 0.1:
        someone, seed = random.choice(people), table.next_seed
        pledge = Pledge("id", seed.number, pledge_of(someone))
        return someone, Reveal("id", seed.number, randomness_of(someone)) if seed.fixed else pledge
    if table.paused and random.random() < 0.2:
        return table.host, Configure("id", paused=False)
    sit = Sit("id", random.randrange(90, 200) * 100, random.choice([None, random.randrange(10)]))
    side = {name: random.choice([100, 500, 1200]) for name in ("pairs", "poker") if random.random() < 0.4}
    wants_side = table.game.rules.side_bets or random.random() < 0.03
    rules = table.game.rules
    amount = random.choice([0, 950, *range(1000, 9000, 700)])
    if table.contest and random.random() < 0.5:
        amount = random.choice([rules.min_bet, rules.max_bet])
    box = random.choice([None, *range(rules.boxes)])
    bet = Bet("id", table.round, amount, side if wants_side else None, box)
    move = MakeMove("id", table.last_turn_id - random.randrange(2), random.choice(list(Move)).value)
    commands = [sit, bet, move, AddChips("id", random.randrange(60) * 100), Leave("id"), Refill("id")]
    commands += [Queue("id", random.random() < 0.5), SetAway("id", random.random() < 0.5)]
    return random.choice(people), random.choices(commands, weights=[4, 20, 1, 2, 1, 0.3, 0.5, 0.5])[0]


def audience_steps(table, random, now):
    """Now and then the host seats or removes the audience, and more often its vote closes."""
    if not table.audience or random.random() < 0.01:
        if random.random() < 0.2:
            yield (
                table,
                attempt(table.host, Remove("id", AUDIENCE_ID) if table.audience else AddAudience("id"), now),
            )
    elif (deadline := table.vote_deadline) is not None and random.random() < 0.6:
        vote, rules, counts, book = table.audience.vote, table.game.rules, VoteCounts(), None
        if vote.turn:
            moves = [move.value for move in table.game.legal_moves(table.seat_of(AUDIENCE_ID))]
            counts.moves, book = (
                dict(Counter(random.choices(moves, k=random.randrange(4)))),
                random.choice(moves),
            )
        else:
            amounts = random.choices([rules.min_bet, rules.min_bet, rules.max_bet], k=random.randrange(6))
            counts.amounts, counts.boxes = dict(Counter(amounts)), {random.randrange(3): 1}
        yield table, attempt(AUDIENCE_ID, CloseVote("id", vote.id, deadline, counts, book), now)


def evening(seed, steps=400):
    """Yields the table, and a step to take on it, or on a copy, that returns `None` if refused."""
    random, now = Random(seed), 0
    table = Table.open("Test", "p0", random_rules(random), Timers(turn=300), Random(seed))
    watchers = Random(-seed)
    for _ in range(steps):
        if seed % 3 == 1:
            yield from audience_steps(table, watchers, now)
        now += random.randrange(3000)
        if table.due_at and random.random() < (0.6 if table.game.phase is Phase.RESULT else 0.06):
            now = max(now, table.due_at)
        if table.due_at and table.due_at <= now:
            yield table, lambda table, now=now: apply_deadline(table, now, Random(now))
        else:
            yield table, attempt(*random_command(table, random), now)


def attempt(player, command, now):
    def step(table):
        try:
            return apply_command(
                table, player, player, command, now, Random(now), disconnected=PEOPLE[now % 9 :: 4]
            )
        except Refusal:
            return None

    return step
