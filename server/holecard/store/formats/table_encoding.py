"""A table as stored: JSON in several fields of its hash, which Lua passes through unread.

`state` holds the version and all that is small. Whatever grows with the table, or seldom changes, has a
field of its own, so that a step stores only what it touched. Up to format 3, `state` held everything.

The fields of `Table` and of all that it holds are the stored form, so a change to them is a new format.
So is a change to a default, since a field that has its default is left out.
"""

from collections.abc import Iterable, Mapping
from operator import attrgetter
from typing import Any

import msgspec
from msgspec.structs import replace

from holecard.blackjack import BlackjackHand, Game, Move, Phase, Player, Rules
from holecard.cards import Card, KeyedShuffler, Shoe
from holecard.cards.deck import STANDARD_CARDS
from holecard.store.formats.versions import DamagedTable, NewerTable, in_current_version
from holecard.store.keys import FORMAT
from holecard.table import Table
from holecard.table.state.changes import Touched

# By name. In a commit, an empty one is deleted.
Fields = dict[bytes, bytes]

_MOVES_A_FIELD = 50
_CARDS = {str(card): card for card in STANDARD_CARDS}


class _SavedGame(msgspec.Struct, omit_defaults=True):
    rules: Rules
    phase: Phase
    players: dict[int, Player]
    dealer_hand: BlackjackHand
    hole_card_down: bool
    shoe: str
    discards: str
    ran_out: bool
    # The shuffle's key and how far its stream has got, in case the discards are needed.
    stream: tuple[bytes, int] | None
    drawn: str
    moves: list[tuple[int, Move]]
    sealed: dict[int, Move] = {}
    beats: list[dict[int, Move]] = []


def _pack(cards: Iterable[Card]) -> str:
    return " ".join([card.code for card in cards])


def _unpack(codes: str) -> list[Card]:
    return [_card(code) for code in codes.split()]


def _card(code: object) -> Card:
    if not isinstance(code, str) or code not in _CARDS:
        raise ValueError(f"{code!r} is not a card")
    return _CARDS[code]


def _restore(kind: type, stored: Any) -> object:
    if kind is Card:
        return _card(stored)
    saved = msgspec.convert(stored, _SavedGame, dec_hook=_restore, str_keys=True)
    shoe = Shoe(
        saved.rules.decks,
        cards=_unpack(saved.shoe),
        random=KeyedShuffler(*saved.stream) if saved.stream else None,
    )
    shoe.discard(_unpack(saved.discards))
    shoe.ran_out = saved.ran_out
    game = Game(saved.rules, shoe=shoe, players=saved.players)
    game.dealer.hand, game.dealer.hole_card_down = saved.dealer_hand, saved.hole_card_down
    game.phase, game.drawn, game.moves = saved.phase, _unpack(saved.drawn), saved.moves
    game.sealed, game.beats = saved.sealed, saved.beats
    return game


# With this hook, a card costs no call of Python.
_encode = msgspec.json.Encoder(enc_hook=attrgetter("code")).encode


def encode_table(table: Table, touched: Touched | None = None) -> Fields:
    """The whole table, or what a step has touched of it, secrets included. It never goes to a viewer."""
    game, shoe, contest = table.game, table.game.dealer.shoe, table.contest
    rest = replace(
        table,
        game={
            "rules": game.rules,
            "phase": game.phase,
            "dealer_hand": game.dealer.hand,
            "hole_card_down": game.dealer.hole_card_down,
            "drawn": _pack(game.drawn),
            "moves": len(game.moves),
        },
        contest=contest and replace(contest, entrants={}),
        seats={},
        avatars={},
        seed=None,
        next_seed=None,
        last_round=None,
    )
    # The version comes first, where `claim.lua` reads it.
    fields = {
        b"state": _encode({"version": FORMAT, "table": rest}),
        b"state:seats": _encode(list(table.seats)),
    }
    for number in touched.seats if touched else table.seats:
        seat = table.seats.get(number)
        stored = _encode((seat, game.players[number], game.sealed.get(number))) if seat else b""
        fields[b"state:seat:%d" % number] = stored
    earlier_moves = touched.earlier_moves if touched else 0
    if len(game.moves) > earlier_moves:
        for first in range(earlier_moves - earlier_moves % _MOVES_A_FIELD, len(game.moves), _MOVES_A_FIELD):
            fields[b"state:moves:%d" % first] = _encode(game.moves[first : first + _MOVES_A_FIELD])
    if not touched or touched.shoe:
        stream = (shoe.random.key, shoe.random.used) if isinstance(shoe.random, KeyedShuffler) else None
        fields[b"state:shoe"] = _encode((_pack(shoe), _pack(shoe.discards), shoe.ran_out, stream))
    if not touched or touched.seeds:
        fields[b"state:seeds"] = _encode((table.seed, table.next_seed))
    if not touched or touched.avatars:
        fields[b"state:avatars"] = _encode(table.avatars)
    if contest and (not touched or touched.places):
        fields[b"state:entrants"] = _encode(list(contest.entrants))
        for player, entrant in contest.entrants.items():
            fields[b"state:entrant:" + player.encode()] = _encode(entrant)
    if not touched:
        fields[b"state:past"] = _encode((table.last_round, game.beats))
    return fields


def changed_fields(stored: Fields, table: Table, touched: Touched | None) -> Fields:
    """What to write over the `stored` fields, after a step that has `touched` so much of their table."""
    fields = encode_table(table, touched)
    if touched is None:
        fields = dict.fromkeys(stored, b"") | fields
    return {name: value for name, value in fields.items() if value != stored.get(name, b"")}


def state_fields(table_hash: Mapping[bytes, bytes]) -> Fields:
    """Those of a table's fields that hold its state."""
    return {name: value for name, value in table_hash.items() if name.startswith(b"state")}


def join_fields(fields: Mapping[bytes, bytes]) -> dict[str, Any]:
    """A stored table as one plain document, in the version in which it was stored."""

    def read(name: str) -> Any:
        return msgspec.json.decode(fields[name.encode()])

    document: dict[str, Any] = read("state")
    if (version := document.get("version", 1)) > FORMAT:
        raise NewerTable(version)
    if version < 4:
        return document
    table, game = document["table"], document["table"]["game"]
    numbers, table["seats"], game["players"], game["sealed"] = map(str, read("state:seats")), {}, {}, {}
    for number in numbers:
        table["seats"][number], game["players"][number], sealed = read(f"state:seat:{number}")
        if sealed:
            game["sealed"][number] = sealed
    firsts = range(0, game["moves"], _MOVES_A_FIELD)
    game["moves"] = [move for first in firsts for move in read(f"state:moves:{first}")]
    game["shoe"], game["discards"], game["ran_out"], game["stream"] = read("state:shoe")
    table["seal"], table["next_seal"] = read("state:seeds")
    table["last_round"], game["beats"] = read("state:past")
    table["avatars"] = read("state:avatars")
    if contest := table.get("contest"):
        contest["entrants"] = {player: read(f"state:entrant:{player}") for player in read("state:entrants")}
    return document


def decode_table(fields: Mapping[bytes, bytes]) -> Table:
    """The table that this or an earlier Holecard saved in a hash. Raises `DamagedTable` or `NewerTable`."""
    try:
        table = in_current_version(join_fields(fields))["table"]
        return msgspec.convert(table, Table, dec_hook=_restore, str_keys=True)
    except KeyError as error:
        raise DamagedTable(f"the table's state is damaged: it lacks {error}") from error
    except (ValueError, TypeError, AttributeError) as error:
        raise DamagedTable(f"the table's state is damaged: {error}") from error
