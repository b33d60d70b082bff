"""The ways in which seats take their turns and their cards. `holecard.table.pace` has the timers for each."""

SEATS = 7
PARTY_SEATS = 100
# Seats that share their cards need few more than one seat does, however many they are.
_MOST_HANDS_IN_A_BOX = 4


class TurnOrder:
    """Each seat has cards of its own, and all decide at once. The other orders override what differs."""

    seats = SEATS
    game_name = "blackjack"
    rule_key, rule_words = "together", "Everyone decides at once"
    one_at_a_time = False
    shares_cards = False
    # A sealed move is hidden, and changes nothing, until every seat with a decision has made one.
    seals_moves = False

    def boxes(self, seats: list[int]) -> list[list[int]]:
        """These seats in the groups that get the same cards, in the order of dealing."""
        return [[seat] for seat in seats]

    def hands_to_allow_for(self, seats: int) -> int:
        """How many hands' worth of cards the shoe needs before a deal to so many seats."""
        return seats


class _SeatBySeat(TurnOrder):
    rule_key, rule_words = "in_turn", "Seats play in turn"
    one_at_a_time = True


class _Party(TurnOrder):
    seats = PARTY_SEATS
    game_name = "party blackjack"
    rule_key, rule_words = "party", "Everyone gets the same cards, and chooses in secret"
    shares_cards = seals_moves = True

    def boxes(self, seats: list[int]) -> list[list[int]]:
        return [seats] if seats else []

    def hands_to_allow_for(self, seats: int) -> int:
        return min(seats, _MOST_HANDS_IN_A_BOX)


TURN_ORDERS = {"seats": _SeatBySeat(), "together": TurnOrder(), "party": _Party()}
