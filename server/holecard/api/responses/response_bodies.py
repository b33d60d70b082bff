"""The routes' JSON bodies, other than those that a lower layer defines. The page's types follow them."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from holecard.blackjack import Move, Rules
from holecard.club.next_night import NextNight
from holecard.odds.advice import Grading
from holecard.results.summary import Headline
from holecard.store.players.accounts import Account
from holecard.store.tables.lookup import KnownTable, ListedTable
from holecard.table.state.avatar import Avatar
from holecard.table.state.played_round import PlayedRound
from holecard.table.state.seat import SealedBet
from holecard.table.view.shapes import DealerView, HandView, RetoldMoment, TableView


class Preset(Struct):
    """A named set of rules."""

    name: str
    rules: Rules


class Welcome(Struct):
    """What a page needs before anything else. A bot's id starts with `bot_prefix`."""

    player: Account | None
    presets: list[Preset]
    reactions: tuple[str, ...]
    public_url: str | None
    lan_url: str | None
    bot_prefix: str
    has_recovery_code: bool
    avatar_colours: tuple[str, ...]
    avatar_emoji: tuple[str, ...]
    needs_password: bool
    recovery_offered: bool


class SignedIn(Struct):
    """A player, and a new token for them."""

    token: str
    player: Account


class OwnAccount(Struct):
    """The caller."""

    player: Account


class Deleted(Struct):
    """A player or a table is gone. Unless `finished`, a name is still being taken out of the records."""

    finished: bool


class OneTimeLink(Struct):
    """The secret of a link that moves a player to another device."""

    link: str


class RecoveryCode(Struct):
    """A code that signs a player in again."""

    recovery_code: str


class OwnTable(KnownTable):
    """One of the caller's tables, with any next night."""

    next_night: NextNight | None


class OwnTables(Struct):
    """The caller's tables."""

    tables: list[OwnTable]


class ListedTables(Struct):
    """The tables on the home page."""

    tables: list[ListedTable]


class FoundTable(Struct):
    """A table as of `seq`. The watch code is not told the `code`."""

    seq: int
    state: Annotated[Raw, Meta(extra={"sent_as": TableView})]
    code: str | None
    watch_code: str
    watch_only: bool


class OwnSealed(Struct):
    """What the caller has sealed as of `seq`, which the state shows nobody."""

    seq: int
    move: Move | None = None
    bet: SealedBet | None = None


class PlayerNames(Struct):
    """Players' own names by id, which a host sees even where they are hidden."""

    names: dict[str, str]


class FoundPerson(Struct):
    """Someone who is seated or, with no `seat`, an entrant who has left."""

    player: str
    name: str
    seat: int | None = None
    avatar: Avatar | None = None
    away: bool = False
    team: int | None = None
    place: int | None = None


class FoundPeople(Struct):
    """A page of the `count` who were found, by name."""

    count: int
    people: list[FoundPerson]


class PractiseTurn(Struct):
    """The decision that a hand in Practise has come to. `hand` is its place among the hands of a split."""

    hand: int
    moves: list[Move]
    grading: Grading


class PractiseHand(Struct):
    """A hand in Practise. It has no `turn` once it is over."""

    rules: Rules
    dealer: DealerView
    hands: list[HandView]
    turn: PractiseTurn | None


class QrCode(Struct):
    """The squares, as rows of `0` and `1`."""

    rows: list[str]


class PastResults(Struct):
    """Contests and nights, the latest first, and whether there are `more` before them."""

    results: list[Headline]
    more: bool
    # The ids of all the table's results that are struck from their seasons.
    struck: list[str]


class Struck(Struct):
    """Whether a result is now struck from its season."""

    struck: bool


class ClaimAnswered(Struct):
    """Whether a claim is now allowed."""

    allow: bool


class RoundsPage(Struct):
    """Some rounds, newest first, and the numbers of the `first` and `last` that are kept."""

    first: int
    last: int
    rounds: list[Annotated[Raw, Meta(extra={"sent_as": PlayedRound})]]


class RetoldRound(PlayedRound, kw_only=True):
    """A round, with the table after the deal, each move and the result."""

    steps: list[RetoldMoment]
