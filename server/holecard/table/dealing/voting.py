"""The audience's votes, as the table sees them: opening one, acting on its counts, and telling how it fell.

The workers collect the votes themselves, and the table's actor brings their counts in a `CloseVote`.
"""

from holecard.blackjack import Phase
from holecard.blackjack.money import DOLLAR
from holecard.refusal import Refusal
from holecard.table.commands import Bet, CloseVote
from holecard.table.formats import format_of
from holecard.table.movers import AUDIENCE_ID
from holecard.table.state.audience import Audience, BookMove, Decision, OpenVote, VoteCounts, Votes, by_amount
from holecard.table.state.step import Step
from holecard.table.state.table import Table

# Enough for every whole dollar within the usual limits. The state, which every snapshot repeats, has fewer.
AMOUNTS_IN_AN_EVENT, AMOUNTS_IN_THE_STATE = 1_000, 12


def is_yet_to_bet(table: Table) -> bool:
    """Whether the deal waits for the audience."""
    audience = table.audience
    if audience is None or table.game.phase is not Phase.BETTING or table.seat_of(AUDIENCE_ID) is None:
        return False
    return audience.has_bet_in != _game_and_round(table) and format_of(table).status() in (None, "running")


def give_up_bet(table: Table) -> None:
    """Let the deal go on without the audience, whose counts have not come in time."""
    if table.audience:
        table.audience.has_bet_in = _game_and_round(table)


def take_back_bet(step: Step) -> None:
    """Have the audience vote again on a bet that it made under rules that are about to change."""
    table, number = step.table, step.table.seat_of(AUDIENCE_ID)
    if table.audience and number is not None:
        table.audience.has_bet_in = None
        if step.game.players[number].bet or table.seats[number].sealed_bet:
            format_of(table).place_bet(number, Bet("", table.round, 0))


def restart(step: Step) -> None:
    """Start the vote's timer afresh."""
    if (audience := step.table.audience) and (vote := audience.vote) and vote.ends_at is not None:
        vote.ends_at = max(vote.ends_at, step.now + step.table.timers.audience_ms(0))


def close(step: Step, command: CloseVote) -> None:
    """Bet or move for the audience. A bet's vote that nobody has joined stays open until a person bets."""
    table, audience, number = step.table, step.table.audience, step.table.seat_of(AUDIENCE_ID)
    vote, counts = audience and audience.vote, command.counts
    is_meant = vote and (vote.id, table.vote_deadline) == (command.vote, command.deadline)
    if not (audience and vote and is_meant) or number is None:
        raise Refusal("too_late", "That vote is no longer open.", "vote_closed")
    if counts is None or not (vote.turn or counts.amounts or table.phase_deadline):
        vote.ends_at = None
        return
    votes = Votes(
        id=vote.id,
        seat=number,
        round=table.round,
        turn=vote.turn,
        counts={},
        move=None,
        amount=None,
        boxes=[],
    )
    decision = Decision(votes)
    if vote.turn is None:
        _bet(step, votes, counts)
        audience.has_bet_in = vote.game_and_round
    else:
        move = counts.leading_move or command.book or ""
        step.game.play(number, move)
        table.seats[number].turn = None
        votes["move"], votes["counts"] = move, dict(counts.moves)
        decision.book = BookMove(turn=vote.turn, move=command.book) if command.book else None
    audience.vote, audience.untold = None, decision
    step.touch(number)
    table.drop_tally()


def _bet(step: Step, votes: Votes, counts: VoteCounts) -> None:
    table, rules, number = step.table, step.game.rules, votes["seat"]
    votes["counts"], votes["amount"] = by_amount(counts.amounts, AMOUNTS_IN_AN_EVENT), 0
    if rules.boxes > 1:
        votes["boxes"] = [counts.boxes.get(box, 0) for box in range(rules.boxes)]
    if not counts.amounts:
        return
    # The host may have changed the limits since the votes were cast.
    wanted = min(max(counts.median, rules.min_bet), rules.max_bet)
    format_of(table).fund(step, number, bet=wanted)
    if (amount := min(wanted, step.game.players[number].stack // DOLLAR * DOLLAR)) >= rules.min_bet:
        boxes = votes["boxes"]
        box = boxes.index(max(boxes)) if any(boxes) else None
        format_of(table).place_bet(number, Bet("", table.round, amount, box=box))
        votes["amount"] = amount


def follow(step: Step) -> None:
    """At the end of a step: tell of a vote that is no longer sealed, and keep open the one that is due."""
    table, audience = step.table, step.table.audience
    if audience is None:
        return
    if (number := table.seat_of(AUDIENCE_ID)) is None:
        table.audience = None
        return
    seat, vote = table.seats[number], audience.vote
    if step.game.phase is not Phase.BETTING and audience.book_round != table.round:
        audience.book, audience.book_round = [], table.round
    if (decision := audience.untold) and not (seat.sealed_bet or number in step.game.sealed):
        audience.untold = None
        # A sealed bet that was taken back, as when a contest is closed, is never told of.
        if decision.votes["turn"] or audience.has_bet_in == _game_and_round(table):
            _tell(step, audience, decision)
    if seat.turn:
        if not vote or vote.turn != seat.turn.id:
            ends_at = step.now + table.timers.audience_ms(step.cards_shown)
            audience.vote = OpenVote(seat.turn.id, ends_at, turn=seat.turn.id)
    elif not is_yet_to_bet(table):
        audience.vote = None
    elif not vote or vote.game_and_round != _game_and_round(table):
        table.last_turn_id += 1
        ends_at = step.now + table.timers.audience_ms(0)
        audience.vote = OpenVote(table.last_turn_id, ends_at, game_and_round=_game_and_round(table))
    elif vote.ends_at is None and table.phase_deadline is not None:
        vote.ends_at = step.now + table.timers.audience_ms(0)


def _tell(step: Step, audience: Audience, decision: Decision) -> None:
    votes, events = decision.votes, step.changes.events
    audience.last = votes.copy()
    if votes["turn"] is None:
        amounts = {int(amount): count for amount, count in votes["counts"].items()}
        audience.last["counts"] = by_amount(amounts, AMOUNTS_IN_THE_STATE)
    if decision.book:
        audience.book = [*audience.book, decision.book]
    own = (
        index + 1
        for index, event in enumerate(events)
        if event["type"] in ("bet", "move") and event["seat"] == votes["seat"]
    )
    events.insert(next(own, len(events)), {"type": "votes", **votes})


def _game_and_round(table: Table) -> tuple[int, int]:
    return table.game_number, table.round
