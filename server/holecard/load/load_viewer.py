"""One socket of a load test: how far it has seen, and what its player would do next."""

from dataclasses import dataclass, field
from typing import Any

import msgspec

from holecard.load.light_socket import LightSocket
from holecard.protocol.patch import apply_patch
from holecard.table import View

Command = dict[str, Any]


@dataclass(slots=True, eq=False)
class LoadViewer:
    """One that `keeps_state` reads its frames only when asked, so that reading is no part of any time."""

    token: str | None = None
    player: str = ""
    keeps_state: bool = False
    socket: LightSocket = field(init=False)
    seq: int = -1
    unread: list[bytes] = field(default_factory=list)
    _state: View = field(default_factory=dict)
    _number: int | None = None

    @property
    def state(self) -> View:
        """The table as this socket was last told it."""
        for frame in map(msgspec.json.decode, self.unread):
            if frame["type"] == "snapshot":
                self._state = frame["state"]
            else:
                apply_patch(self._state, frame["patch"])
        self.unread.clear()
        return self._state

    def due(self, state: View) -> Command | None:
        """The bet or the move that a state which shows this player's seat is waiting for."""
        if self._number is None:
            self._number = [seat and seat["player"] for seat in state["seats"]].index(self.player)
        seat, rules = state["seats"][self._number], state["rules"]
        if turn := seat["turn"]:
            # With the same cards, only different nerves make a party's hands part ways.
            stands_on = 17 - self._number // 3 % 6 if rules["turn_order"] == "party" else 17
            hits = "hit" in turn["moves"] and seat["hands"][turn["hand"]]["total"] < stands_on
            move = "decline" if state["phase"] == "insurance" else "hit" if hits else "stand"
            return {"type": "move", "turn": turn["id"], "move": move}
        if state["phase"] == "betting" and not (seat["bet"] or seat["sealed"]):
            return {"type": "bet", "round": state["round"], "amount": rules["min_bet"]}
        return None
