"""A table as stored: JSON that Lua passes through unread.

The fields of `Table` and of all that it holds are the stored form, so a change to them is a new format.
So is a change to a default, since a field that has its default is left out.
"""

from operator import attrgetter
from typing import Any

import msgspec

from holecard.blackjack import BlackjackHand, Game, Move, Phase, Player, Rules
from holecard.cards import Card, KeyedShuffler, Shoe
from holecard.cards.deck import STANDARD_CARDS
from holecard.store.formats.versions import DamagedTable, in_current_version, with_version
from holecard.table import Table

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


def _pack(cards: list[Card]) -> str:
    return " ".join([card.code for card in cards])


def _unpack(codes: str) -> list[Card]:
    return [_card(code) for code in codes.split()]


def _card(code: object) -> Card:
    if not isinstance(code, str) or code not in _CARDS:
        raise ValueError(f"{code!r} is not a card")
    return _CARDS[code]


# Apart, so that a card costs no call of Python.
_encode_with_cards = msgspec.json.Encoder(enc_hook=attrgetter("code")).encode


def _save(value: object) -> msgspec.Raw:
    if not isinstance(value, Game):
        raise NotImplementedError(type(value))
    shoe = value.dealer.shoe
    saved = _SavedGame(
        rules=value.rules,
        phase=value.phase,
        players=value.players,
        dealer_hand=value.dealer.hand,
        hole_card_down=value.dealer.hole_card_down,
        shoe=shoe.codes(),
        discards=_pack(shoe.discards),
        ran_out=shoe.ran_out,
        stream=(shoe.random.key, shoe.random.used) if isinstance(shoe.random, KeyedShuffler) else None,
        drawn=_pack(value.drawn),
        moves=value.moves,
        sealed=value.sealed,
        beats=value.beats,
    )
    return msgspec.Raw(_encode_with_cards(saved))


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


_encoder = msgspec.json.Encoder(enc_hook=_save)
_decoder = msgspec.json.Decoder(Table, dec_hook=_restore)


def encode_table(table: Table) -> bytes:
    """The whole table, secrets included. It never goes to a viewer."""
    return with_version(_encoder.encode(table))


def decode_table(stored: bytes | None) -> Table:
    """The table that this or an earlier Holecard saved. Raises `DamagedTable` or `NewerTable`."""
    try:
        return _decoder.decode(in_current_version(stored or b""))
    except ValueError as error:
        raise DamagedTable(f"the table's state is damaged: {error}") from error
