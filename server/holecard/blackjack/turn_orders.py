"""The three ways in which a table's seats take their turns and their cards."""

from typing import NamedTuple

SEATS = 7
PARTY_SEATS = 100
# Seats that share their cards need few more than one seat does, however many they are.
_MOST_HANDS_SHARING = 4


class TurnOrder(NamedTuple):
    """Where seats are `sharing`, a card goes to all who need one, so their moves wait for each other."""

    seats: int
    one_at_a_time: bool = False
    sharing: bool = False

    def dealt_together(self, seats: list[int]) -> list[list[int]]:
        """These seats in the groups that get the same cards."""
        return [seats] if self.sharing else [[seat] for seat in seats]

    def hands_to_allow_for(self, seats: int) -> int:
        """As how many hands so many betting seats count, for the shuffle before a deal."""
        return min(seats, _MOST_HANDS_SHARING) if self.sharing else seats


TURN_ORDERS = {
    "seats": TurnOrder(SEATS, one_at_a_time=True),
    "together": TurnOrder(SEATS),
    "party": TurnOrder(PARTY_SEATS, sharing=True),
}
