"""The ways in which seats take their turns and their cards. `holecard.table.pace` has the timers for each."""

from collections.abc import Mapping

SEATS = 7
PARTY_SEATS = 1_000
MOST_BOXES = 3
# Seats that share their cards need few more than one seat does, however many they are.
MOST_HANDS_IN_A_BOX = 4


class TurnOrder:
    """Each seat has cards of its own, and all decide at once. The other orders override what differs."""

    seats = SEATS
    # The most hands' worth of cards that the shoe needs before a deal.
    most_hands = SEATS
    game_name = "blackjack"
    rule_key, rule_words = "together", "Everyone decides at once"
    rule_params: Mapping[str, int] = {}
    one_at_a_time = False
    shares_cards = False
    # A sealed move is hidden, and changes nothing, until every seat with a decision has made one.
    seals_moves = False

    def box_of(self, seat: int, pick: int | None) -> int | None:
        """The box that a seat plays, given its last pick. `None` where there are not several to pick from."""
        return None

    def boxes(self, box_by_seat: Mapping[int, int | None]) -> list[list[int]]:
        """These seats in the groups that get the same cards, in the order of dealing."""
        return [[seat] for seat in box_by_seat]


class _SeatBySeat(TurnOrder):
    rule_key, rule_words = "in_turn", "Seats play in turn"
    one_at_a_time = True


class _Party(TurnOrder):
    seats, most_hands = PARTY_SEATS, MOST_HANDS_IN_A_BOX
    game_name = "party blackjack"
    rule_key, rule_words = "party", "Everyone gets the same cards, and chooses in secret"
    shares_cards = seals_moves = True

    def boxes(self, box_by_seat: Mapping[int, int | None]) -> list[list[int]]:
        groups: dict[int, list[int]] = {}
        for seat, box in box_by_seat.items():
            groups.setdefault(box or 0, []).append(seat)
        return [groups[box] for box in sorted(groups)]


class _PartyWithBoxes(_Party):
    rule_key = "party_boxes"

    def __init__(self, count: int) -> None:
        self._count, self.most_hands, self.rule_params = count, count * MOST_HANDS_IN_A_BOX, {"boxes": count}
        self.rule_words = f"Everyone picks one of {count} hands, and chooses in secret"

    def box_of(self, seat: int, pick: int | None) -> int:
        return (seat if pick is None else pick) % self._count


# By the rules `turn_order` and `boxes`.
TURN_ORDERS = {("seats", 1): _SeatBySeat(), ("together", 1): TurnOrder(), ("party", 1): _Party()} | {
    ("party", count): _PartyWithBoxes(count) for count in range(2, MOST_BOXES + 1)
}
