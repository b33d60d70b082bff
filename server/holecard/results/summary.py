"""A result as it is stored at the end of a contest or a night."""

import msgspec

from holecard.ledger.standings import Standing
from holecard.store.commits.plan import Write
from holecard.store.history.kept_results import result_writes
from holecard.table.movers import mover_of
from holecard.table.state.avatar import Avatar
from holecard.table.state.changes import ResultKind
from holecard.table.state.levels import Level
from holecard.table.state.teams import TeamPlace

POINTS_IN_A_RACE = 60
PLAYERS_A_BATCH = 100
_WINNERS_NAMED = 3
_FEWEST_PEOPLE_FOR_POINTS = 2


class Named(msgspec.Struct):
    """A player, and what they were called at the time."""

    player: str
    name: str


class Placing(Named, omit_defaults=True):
    """`score` is a contest's final chips, or a night's net. Those who are level share a `place`."""

    place: int
    score: int
    best_round: int
    team: int | None = None
    topped_up: int = 0
    forfeited: int = 0


class Headline(msgspec.Struct):
    """A result as a list shows it. `winners` has the first few of the `winner_count` in first place."""

    id: str
    kind: ResultKind
    ended: int
    rounds: int
    players: int
    winners: list[Named]
    winner_count: int
    began: int = 0
    winning_teams: list[str] = []
    # Whether it is a contest with too few people to count for the season.
    uncounted: bool = False


class Summary(msgspec.Struct, kw_only=True):
    """Its `rounds` lie between the table's `first_round` and `last_round`. It holds no code."""

    id: str
    kind: ResultKind
    table_id: str
    table_name: str
    began: int
    ended: int
    rounds: int
    first_round: int
    last_round: int
    places: list[Placing]
    # Whether the host allowed reviews.
    odds: bool
    # A night's. The `banned` keep their places, since the money was theirs, but get no award.
    ledger: list[Standing] = []
    banned: list[str] = []
    # A contest's. `latecomers` has how many rounds each had missed, and what they started with.
    chips: int = 0
    levels: tuple[Level, ...] = ()
    latecomers: dict[str, tuple[int, int]] = {}
    teams: list[TeamPlace] = []
    season: int = 0
    # A contest of stored format 3 has this flat minimum in place of `levels`, and no `season`.
    min_bet: int = 0
    # As the table had them. They tell whether `table_name` goes when a player is deleted.
    owner: str = ""
    named_after: list[str] | None = None
    # As the table showed them.
    avatars: dict[str, Avatar] = {}

    def writes(self) -> list[Write]:
        """What stores it."""
        encode = msgspec.json.encode
        return result_writes(self.table_id, self.id, self.ended, encode(self.headline()), encode(self))

    def headline(self) -> Headline:
        """What a list shows of it."""
        winners = [Named(each.player, each.name) for each in self.places if each.place == 1]
        named, players = winners[:_WINNERS_NAMED], len(self.places)
        teams = [each["name"] for each in self.teams if each["place"] == 1]
        uncounted = self.kind == "contest" and not self.scorers()
        return Headline(
            self.id,
            self.kind,
            self.ended,
            self.rounds,
            players,
            named,
            len(winners),
            self.began,
            teams,
            uncounted,
        )

    def scorers(self) -> list[Placing]:
        """Those to whom a contest gives points in the season."""
        if not self.season:
            # Format 3 gave points to every entrant, and stored seasons stay as they are.
            return self.places
        people = [each for each in self.places if mover_of(each.player).has_account]
        return people if len(people) >= _FEWEST_PEOPLE_FOR_POINTS else []


class Feats(msgspec.Struct, omit_defaults=True):
    """What one player did over the `rounds` in which they had a bet."""

    rounds: int = 0
    # The sum of their first bets, and of each one's thousandths of their stack.
    staked: int = 0
    share_staked: int = 0
    best_round: int = 0
    stack_at_best_round: int = 0
    # Their most wins in a row.
    streak: int = 0
    won_in_streak: int = 0
    blackjacks: int = 0
    won_on_blackjacks: int = 0
    # With their splits.
    doubles: int = 0
    won_on_doubles: int = 0
    # The furthest that they stood below and above the start after a round, and their places after one.
    low: int = 0
    high: int = 0
    best_place: int = 0
    worst_place: int = 0
    # After how many rounds they were alone in first place, and the latest of those.
    rounds_led: int = 0
    last_led: int = 0


class Race(msgspec.Struct):
    """`scores` by player, after each of the `rounds`: counted within the result, and thinned.

    `comebacks` has how far each rose, by the end, from a low below their start.
    `feats` is empty if some rounds were no longer kept, and `None` in a race of stored format 3.
    """

    rounds: list[int] = []
    scores: dict[str, list[int]] = {}
    comebacks: dict[str, int] = {}
    feats: dict[str, Feats] | None = None
