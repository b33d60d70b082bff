"""What a player can ask of a table. `id` is the player's own name for one asking."""

import msgspec


class _Command(msgspec.Struct, frozen=True, tag_field="type"):
    id: str


class Sit(_Command, frozen=True, tag="sit"):
    """Take `seat`, or the first free one, with a buy-in from the bankroll."""

    buy_in: int
    seat: int | None = None


class Bet(_Command, frozen=True, tag="bet"):
    """Set the bet for `round`; 0 takes it back."""

    round: int
    amount: int


class MakeMove(_Command, frozen=True, tag="move"):
    """Answer the decision whose id is `turn`."""

    turn: int
    move: str


class AddChips(_Command, frozen=True, tag="add_chips"):
    """Move more of the bankroll to the table."""

    amount: int


class Leave(_Command, frozen=True, tag="leave"):
    """Give the seat up, and take the chips back to the bankroll."""


class SetAway(_Command, frozen=True, tag="away"):
    """Sit out, or come back."""

    away: bool


class Refill(_Command, frozen=True, tag="refill"):
    """Ask for a fresh bankroll, having run out."""


Command = Sit | Bet | MakeMove | AddChips | Leave | SetAway | Refill
