"""The votes that one worker has taken for one table."""

import hashlib
import itertools
import time
from collections import Counter

from holecard.blackjack.money import check_whole_dollars
from holecard.live.audience.counting import Choice, CountRequest, WorkerCount
from holecard.live.clock import now_ms, steady_ms
from holecard.protocol.talk import Vote
from holecard.refusal import Refusal, either, refuse_unknown
from holecard.table import View
from holecard.table.state.timers import IDLE_SEAT_MS

# Far more than a worker has sockets, so only a program that keeps reconnecting gets there.
MOST_VOTES = 100_000

_lone_sockets = itertools.count(-1, -1)


def device_key(player: str | None, device: str | None) -> int:
    """Whose vote a socket casts: a hash that all workers share, or a negative number that is its own."""
    if not (player or device):
        return next(_lone_sockets)
    name = f"player {player}" if player else f"device {device}"
    return int.from_bytes(hashlib.blake2b(name.encode(), digest_size=8).digest()) >> 1


class BallotBox:
    """The latest choice of each device in the vote that the view shows as open."""

    __slots__ = ("_cast_at", "_choices", "_closed", "_vote")

    def __init__(self) -> None:
        self._vote: int | None = None
        # By device: the time in microseconds, and the choice.
        self._choices: dict[int, tuple[int, Choice]] = {}
        # A vote's id and deadline. Another deadline means that the counts went unused, and opens it again.
        self._closed: tuple[int, int] | None = None
        self._cast_at = 0

    @property
    def holds_votes(self) -> bool:
        """Whether it has votes that may yet be asked for, though their sockets have gone."""
        return bool(self._choices) and steady_ms() < self._cast_at + IDLE_SEAT_MS

    def start_from(self, view: View) -> None:
        """Take up a view that was read afresh. If its vote's time is up, the closing may have been missed."""
        self.follow(view)
        if (vote := _open_vote(view)) and vote["deadline"] is not None and vote["deadline"] <= now_ms():
            self._closed = vote["id"], vote["deadline"]

    def follow(self, view: View) -> None:
        """Drop the votes once theirs is over."""
        vote = _open_vote(view)
        if (vote_id := vote["id"] if vote else None) != self._vote:
            self._vote, self._choices = vote_id, {}

    def cast(self, view: View, device: int, ballot: Vote) -> None:
        """Take a device's vote in place of its last, or raise `Refusal`."""
        if view["audience"] is None:
            raise Refusal("wrong_phase", "The audience has no seat at this table.", "no_audience")
        choice = _choice_of(view, ballot, self._closed)
        if len(self._choices) >= MOST_VOTES and device not in self._choices:
            raise Refusal("rate_limited", f"This worker takes at most {MOST_VOTES:,} votes on one decision.")
        self._choices[device], self._cast_at = (time.time_ns() // 1000, choice), steady_ms()

    def answer(self, request: CountRequest, has_watchers: bool) -> WorkerCount:
        """The answer to a table's owner. It keeps the votes, since another owner may ask again."""
        choices = self._choices if request.vote == self._vote else {}
        count = WorkerCount(request.ticket, has_watchers, has_votes=bool(choices))
        if request.closes:
            self._closed = request.vote, request.deadline
            count.totals = list(Counter([choice for _, choice in choices.values()]).items())
            index_of = {choice: index for index, (choice, _) in enumerate(count.totals)}
            count.devices = {
                device: (at, index_of[choice]) for device, (at, choice) in choices.items() if device >= 0
            }
        return count


def _open_vote(view: View) -> View | None:
    return view["audience"]["vote"] if view["audience"] else None


def _choice_of(view: View, ballot: Vote, closed: tuple[int, int] | None) -> Choice:
    on_bet, on_move = (ballot.round, ballot.amount), (ballot.turn, ballot.move)
    is_on_bet = None not in on_bet and on_move == (None, None)
    if not is_on_bet and (None in on_move or (ballot.amount, ballot.box) != (None, None)):
        raise Refusal("bad_message", "A vote has either `round` and `amount`, or `turn` and `move`.")
    vote, rules = _open_vote(view), view["rules"]
    if is_on_bet and ballot.round != view["round"]:
        message = f"That vote is for round {ballot.round}, but this is round {view['round']}."
        raise Refusal("wrong_round", message, "vote_closed")
    if vote and not is_on_bet and ballot.turn != vote["turn"]:
        raise Refusal("stale_turn", f"The audience is not deciding turn {ballot.turn}.", "vote_closed")
    if not vote or ballot.turn != vote["turn"] or (vote["id"], vote["deadline"]) == closed:
        raise Refusal("too_late", "That vote is not open.", "vote_closed")
    if ballot.amount is None:
        moves = view["seats"][view["audience"]["seat"]]["turn"]["moves"]
        refuse_unknown("illegal_move", "move for this hand", [ballot.move], moves)
        return str(ballot.move), None
    check_whole_dollars("bad_amount", "A bet", ballot.amount, rules["min_bet"], rules["max_bet"], "bet")
    if ballot.box is not None and ballot.box not in range(boxes := rules.get("boxes", 1)):
        message = f"box must be {either(range(boxes))} at this table, not {ballot.box}."
        raise Refusal("bad_message", message, "no_such_box", boxes=boxes)
    return ballot.amount, ballot.box
