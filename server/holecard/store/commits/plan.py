"""What a commit is asked to do, in words that hold for any game. `lua/commit.lua` carries it out."""

import msgspec

# A Redis command of those that the script lists, then its key and its arguments.
Write = tuple[str | int, ...]


class Balance(msgspec.Struct, frozen=True, omit_defaults=True):
    """One end of a transfer: a whole number in a hash.

    Real `funds` must exist and cannot be overdrawn. Any other is a running total, which starts at 0.
    One that `counts_out` rises by what leaves it.
    """

    key: str
    field: str
    funds: bool = False
    counts_out: bool = False


class Guard(msgspec.Struct, frozen=True, omit_defaults=True):
    """Blocks a commit unless a sum is `below` a bound.

    The sum is of the number at `place`, from 1, in each value of the hash `key`, `plus` a balance.
    """

    name: str
    below: int
    key: str
    place: int
    plus: Balance | None = None


class Transfer(msgspec.Struct, frozen=True, omit_defaults=True):
    """An amount, never negative, that leaves one balance for another. `None` is outside the books."""

    amount: int
    source: Balance | None
    target: Balance | None
    guards: tuple[Guard, ...] = ()


class Statistic(msgspec.Struct, frozen=True, array_like=True):
    """A number kept beside the money. `amount` is added to it or, with `highest`, replaces a lower one."""

    key: str
    field: str
    amount: int
    highest: bool = False


class Lapse(msgspec.Struct, frozen=True):
    """`writes` that are made only if a stored time is missing, or no later than `by`."""

    key: str
    field: str
    by: int
    writes: list[Write]


class Notice(msgspec.Struct, frozen=True):
    """A JSON object to publish under a hash's key: what is `given`, and fields as the commit leaves them."""

    key: str
    given: dict[str, str]
    texts: tuple[str, ...]
    numbers: tuple[str, ...]
    # Stored as JSON, or not at all.
    objects: tuple[str, ...] = ()
    # True if stored as 1.
    flags: tuple[str, ...] = ()


class CommandSending(msgspec.Struct, frozen=True, array_like=True):
    """One sending of a command: where a refusal of it is kept, and a `number` that is higher for a resend."""

    refusal_key: str
    number: int


class Plan(msgspec.Struct, kw_only=True, omit_defaults=True):
    """One step of the hash at `key`, by the holder of `lease`. The parts take effect in this order."""

    key: str
    lease: str
    seq: int
    # Where the commands' ids are remembered, so that each is stored only once.
    command_keys: list[str] = []
    # None is stored once it, or a later copy of its command, has been refused.
    copies: list[CommandSending] = []
    # A key that the plan takes to be free.
    vacant: str | None = None
    lapses: list[Lapse] = []
    transfers: list[Transfer] = []
    statistics: list[Statistic] = []
    writes: list[Write] = []
    notices: list[Notice] = []
