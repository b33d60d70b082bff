"""The type of everything that passes between the page and the server, read from the server's own classes."""

from enum import Enum
from functools import cache
from types import UnionType
from typing import Literal, NamedTuple, NotRequired, TypedDict, Union, get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect

from holecard.api.responses import response_bodies as bodies
from holecard.blackjack import Move, Outcome, Rules
from holecard.blackjack.game_events import GameEvent
from holecard.blackjack.practise import SeededMove
from holecard.club.claims import NewClaim, WaitingClaims
from holecard.club.merging import MergeList
from holecard.club.next_night import Invitation
from holecard.club.regulars import RegularRecord, Regulars
from holecard.club.seasons import Season, SeasonPage
from holecard.ledger.night_chart import NightChart
from holecard.ledger.standings import NightPlaces, Standings
from holecard.ledger.statement import Statement
from holecard.live.full_results import FullResult
from holecard.live.odds.accuracy import Review
from holecard.odds.chart import Chart
from holecard.protocol import outgoing
from holecard.protocol.incoming import Looking, Request
from holecard.protocol.talk import Talk, Vote
from holecard.store.codes import Codes
from holecard.store.players.accounts import Account
from holecard.store.tables.chat import ChatLine
from holecard.table import Command, Timers
from holecard.table.commands import Configure, MakeMove, OpenContest
from holecard.table.shuffle.proof import Proof
from holecard.table.state.events import TableEvent
from holecard.table.state.levels import Level
from holecard.table.state.played_round import PlayedMove, PlayedRound


class HandResult(TypedDict):
    cards: list[str]
    outcome: Outcome


class SeatResult(TypedDict):
    seat: int
    net: int
    hands: list[HandResult]


class DealerResult(TypedDict):
    cards: list[str]


class RoundResult(TypedDict):
    dealer: DealerResult
    seats: list[SeatResult]


class Readiness(TypedDict):
    status: str


class Failure(TypedDict):
    code: str
    message: str
    key: str
    params: dict[str, str | int]


def _any_of(name, fields):
    # Of any plain value: a form sends what was typed, for the server to refuse by name.
    return TypedDict(name, dict.fromkeys(fields, bool | float | str | None), total=False)


ChosenRules = _any_of("ChosenRules", ["preset", *Rules.__struct_fields__])
RecordedRules = TypedDict(
    "RecordedRules",
    get_type_hints(Rules)
    | {"side_bets": NotRequired[bool], "max_buy_in": NotRequired[int], "boxes": NotRequired[int]},
)
ChosenContest = TypedDict(
    "ChosenContest",
    dict.fromkeys(["rounds", "chips", "hints"], bool | float | str | None)
    | {"levels": list[Level], "teams": list[str]},
    total=False,
)
ChosenTimers = _any_of("ChosenTimers", Timers.__struct_fields__)
Ping = TypedDict("Ping", {"type": Literal[Request.PING.value], "odds": NotRequired[Looking]})  # noqa: UP013
Sync = TypedDict("Sync", {"type": Literal[Request.SYNC.value]})  # noqa: UP013

# Loose fields with no `sent_as` of their own, since they are stored, checked by hand or of another layer.
_EXACT_FIELDS = {
    (outgoing.Me, "player"): Account,
    (outgoing.ChatHistory, "lines"): list[ChatLine],
    (PlayedRound, "rules"): RecordedRules,
    (PlayedRound, "result"): RoundResult,
    (PlayedMove, "move"): Move,
    (MakeMove, "move"): Move,
    (Vote, "move"): Move,
    (OpenContest, "levels"): list[Level],
    (Configure, "rules"): ChosenRules,
    (Configure, "timers"): ChosenTimers,
    (Configure, "rule_changes"): ChosenRules,
    (Configure, "timer_changes"): ChosenTimers,
}

COMMANDS = get_args(Command | Talk)
FRAMES = tuple(outgoing._Frame.__subclasses__())
EVENTS = get_args(GameEvent | TableEvent)
PROBES = (Ping, Sync)


class Route(NamedTuple):
    """`takes` has the path's parameters, and those of the query or the body."""

    takes: dict
    gives: type


_AT_TABLE = {"code": str}
_BRIEF = {"brief": NotRequired[bool], "player": NotRequired[str]}
ROUTES = {
    "GET api/welcome": Route({}, bodies.Welcome),
    "POST api/players": Route(
        {"name": str, "password": NotRequired[str], "invite": NotRequired[str]}, bodies.SignedIn
    ),
    "POST api/sign-in": Route(
        {"link": NotRequired[str], "recovery_code": NotRequired[str], "claim": NotRequired[str]},
        bodies.SignedIn,
    ),
    "GET api/me": Route({}, bodies.OwnAccount),
    "POST api/me/name": Route({"name": str}, bodies.OwnAccount),
    "POST api/me/avatar": Route({"colour": str, "emoji": str}, bodies.OwnAccount),
    "POST api/me/streaming": Route({"streaming": bool}, bodies.OwnAccount),
    "POST api/me/link": Route({}, bodies.OneTimeLink),
    "POST api/me/recovery-code": Route({}, bodies.RecoveryCode),
    "POST api/me/recovery-offered": Route({}, bodies.OwnAccount),
    "POST api/me/password": Route({"password": str}, bodies.OwnAccount),
    "POST api/me/sign-out-others": Route({}, bodies.OwnAccount),
    "GET api/me/tables": Route({}, bodies.OwnTables),
    "GET api/me/movements": Route({}, Statement),
    "POST api/qr": Route({"text": str}, bodies.QrCode),
    "POST api/strategy": Route({"rules": ChosenRules, "code": NotRequired[str]}, Chart),
    "POST api/practise": Route(
        {
            "seed": int,
            "moves": NotRequired[list[SeededMove]],
            "code": NotRequired[str],
            "password": NotRequired[str],
        },
        bodies.PractiseHand,
    ),
    "GET api/tables": Route({}, bodies.ListedTables),
    "POST api/tables": Route(
        {
            "name": NotRequired[str],
            "rules": NotRequired[ChosenRules],
            "timers": NotRequired[ChosenTimers],
            "contest": NotRequired[ChosenContest],
            "password": NotRequired[str],
        },
        Codes,
    ),
    "GET api/tables/{code}": Route(
        _AT_TABLE | {"recent": NotRequired[bool], "brief": NotRequired[bool]}, bodies.FoundTable
    ),
    "GET api/tables/{code}/standings": Route(
        _AT_TABLE | {"offset": NotRequired[int], "limit": NotRequired[int]}, Standings
    ),
    "GET api/tables/{code}/places": Route(_AT_TABLE | _BRIEF, NightPlaces),
    "GET api/tables/{code}/people": Route(
        _AT_TABLE
        | {
            "offset": NotRequired[int],
            "limit": NotRequired[int],
            "name": NotRequired[str],
            "newest": NotRequired[bool],
        },
        bodies.FoundPeople,
    ),
    "GET api/tables/{code}/sealed": Route(_AT_TABLE, bodies.OwnSealed),
    "GET api/tables/{code}/chart": Route(_AT_TABLE, NightChart),
    "GET api/tables/{code}/rounds": Route(
        _AT_TABLE | {"before": NotRequired[int], "limit": NotRequired[int]} | _BRIEF, bodies.RoundsPage
    ),
    "GET api/tables/{code}/rounds/{number}": Route(
        _AT_TABLE | {"number": int | str} | _BRIEF, bodies.RetoldRound
    ),
    "GET api/tables/{code}/shoes/{number}": Route(
        _AT_TABLE | {"number": int, "brief": NotRequired[bool]}, Proof
    ),
    "GET api/tables/{code}/review": Route(
        _AT_TABLE | {"period": Literal["night", "all_time", "contest"]} | _BRIEF, Review
    ),
    "POST api/tables/{code}/names": Route(_AT_TABLE | {"players": list[str]}, bodies.PlayerNames),
    "GET api/tables/{code}/results": Route(
        _AT_TABLE | {"before": NotRequired[int], "limit": NotRequired[int]}, bodies.PastResults
    ),
    "GET api/tables/{code}/season": Route(_AT_TABLE | {"number": NotRequired[int]}, Season),
    "POST api/tables/{code}/strike": Route(
        _AT_TABLE | {"result": str, "struck": NotRequired[bool]}, bodies.Struck
    ),
    "GET api/results/{id}": Route({"id": str} | _BRIEF, FullResult),
    "GET api/seasons/{id}": Route({"id": str}, SeasonPage),
    "GET api/tables/{code}/regulars": Route(
        _AT_TABLE | {"offset": NotRequired[int], "limit": NotRequired[int], "name": NotRequired[str]},
        Regulars,
    ),
    "GET api/tables/{code}/regulars/{player}": Route(_AT_TABLE | {"player": str}, RegularRecord),
    "POST api/tables/{code}/claims": Route(_AT_TABLE | {"player": str}, NewClaim),
    "GET api/tables/{code}/claims": Route(_AT_TABLE, WaitingClaims),
    "POST api/tables/{code}/claims/{number}": Route(
        _AT_TABLE | {"number": int, "allow": bool}, bodies.ClaimAnswered
    ),
    "POST api/tables/{code}/merge": Route(_AT_TABLE | {"player": str, "into": str}, MergeList),
    "GET api/tables/{code}/merges": Route(_AT_TABLE, MergeList),
    "POST api/tables/{code}/unmerge": Route(_AT_TABLE | {"player": str}, MergeList),
    "POST api/tables/{code}/next-night": Route(
        _AT_TABLE | {"local_time": str | None, "time_zone": NotRequired[str], "weekly": NotRequired[bool]},
        Invitation,
    ),
    "POST api/tables/{code}/coming": Route(
        _AT_TABLE | {"coming": NotRequired[bool], "starts": NotRequired[int]}, Invitation
    ),
    "GET api/tables/{code}/next-night": Route(_AT_TABLE, Invitation),
    "POST api/tables/{code}/contest": Route(
        _AT_TABLE
        | {term: NotRequired[kind] for term, kind in ChosenContest.__annotations__.items()}
        | {"rule_changes": NotRequired[ChosenRules], "timer_changes": NotRequired[ChosenTimers]},
        Codes,
    ),
    "GET readyz": Route({}, Readiness),
    # Last, since the routes are tried in this order on one table and one player.
    "POST api/tables/{code}/close": Route(_AT_TABLE, bodies.Deleted),
    "POST api/me/delete": Route({}, bodies.Deleted),
}


class Member(NamedTuple):
    name: str
    type: inspect.Type
    required: bool


def union_of(annotations):
    # One at a time, since msgspec refuses a union that it could not decode, such as one of TypedDicts.
    return inspect.UnionType(tuple(map(type_of, annotations)))


@cache
def type_of(annotation):
    is_union = get_origin(annotation) in (Union, UnionType)
    return union_of(get_args(annotation)) if is_union else inspect.type_info(annotation)


def as_sent(kind):
    """A type without its metadata, or the one that its `sent_as` names."""
    if not isinstance(kind, inspect.Metadata):
        return kind
    return type_of(kind.extra["sent_as"]) if "sent_as" in (kind.extra or {}) else kind.type


def parameters_of(route):
    return type_of(TypedDict("Parameters", route.takes))


def choices_of(kind):
    """The values of an enum or a literal."""
    values = kind.cls if isinstance(kind, inspect.EnumType) else kind.values
    return [value.value if isinstance(value, Enum) else value for value in values]


def members_of(kind):
    """The fields of a struct or a TypedDict, as JSON has them."""
    is_struct = issubclass(kind.cls, msgspec.Struct)
    # The server writes out a struct's defaults, but a client may leave them out of a command.
    all_written = is_struct and kind.cls not in COMMANDS and not kind.cls.__struct_config__.omit_defaults
    members = (
        [Member(kind.tag_field, inspect.LiteralType((kind.tag,)), True)] if is_struct and kind.tag else []
    )
    for field in kind.fields:
        exact = [
            _EXACT_FIELDS[key] for base in kind.cls.__mro__ if (key := (base, field.name)) in _EXACT_FIELDS
        ]
        members.append(
            Member(
                field.encode_name, type_of(exact[0]) if exact else field.type, field.required or all_written
            )
        )
    return members
