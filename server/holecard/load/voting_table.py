"""A table under load whose spectators play the audience's seat, and the check that every vote counts."""

import itertools
import time
from collections import Counter
from typing import Any

from holecard.load.load_viewer import Command
from holecard.load.loaded_table import TIMERS, LoadedTable

# All the votes are sent within the first of these seconds. The rest is room for a slow machine.
_VOTE_SECONDS = 3
_SENDING_SECONDS = 1


class VotingTable(LoadedTable):
    """One player, the audience, and its voters."""

    async def open(self, voters: int) -> None:
        """Make the table, seat the audience and bring the voters in."""
        await self.make(timers=TIMERS | {"audience": _VOTE_SECONDS})
        await self.seat(1)
        await self.fill(voters)
        await self.send([(self.players[0], {"type": "add_audience"})])

    async def hold_votes(self, seconds: float, voters: int | None = None) -> None:
        """Play until the time is up and its last vote is told. All vote, or only so many `voters`."""
        end, cast = time.monotonic() + seconds, dict[int, Counter[str]]()
        try:
            while cast or time.monotonic() < end:
                seq, audience = self.players[0].seq, self.state["audience"]
                if (last := audience["last"]) and last["id"] in cast:
                    self._check_count(cast.pop(last["id"]), Counter(last["counts"]))
                elif command := self.players[0].due(self.state):
                    await self.send([(self.players[0], command)])
                elif (vote := audience["vote"]) and vote["id"] not in cast:
                    cast[vote["id"]] = await self._vote(self._choices(vote), voters)
                else:
                    await self._until_past(seq)
        except TimeoutError:
            self.measured.errors["vote never told"] += 1

    def _choices(self, vote: dict[str, Any]) -> list[Command]:
        state = self.state
        if vote["turn"] is None:
            amounts = (state["rules"]["min_bet"] * times for times in (1, 2, 3))
            return [{"type": "vote", "round": vote["round"], "amount": amount} for amount in amounts]
        moves = state["seats"][state["audience"]["seat"]]["turn"]["moves"]
        return [{"type": "vote", "turn": vote["turn"], "move": move} for move in moves]

    async def _vote(self, choices: list[Command], voters: int | None) -> Counter[str]:
        spectators = [viewer for viewer in self._viewers if not viewer.player][:voters]
        votes = list(zip(spectators, itertools.cycle(choices)))
        await self.send(votes, _SENDING_SECONDS)
        return Counter(str(vote.get("move") or vote["amount"]) for _, vote in votes)

    def _check_count(self, sent: Counter[str], counted: Counter[str]) -> None:
        self.measured.votes += counted.total()
        self.measured.errors += Counter(
            {"votes lost": (sent - counted).total(), "extra votes": (counted - sent).total()}
        )
