"""A finished round, one decision at a time, so that the page need not play it."""

from collections.abc import Iterator

from holecard.blackjack import Game, Player
from holecard.blackjack.records import play_through
from holecard.table.state.played_round import PlayedMove, PlayedRound
from holecard.table.view.public_view import dealer_view, hand_view, side_wins_view
from holecard.table.view.shapes import RetoldMoment, RetoldSeat


def retell(played: PlayedRound) -> Iterator[RetoldMoment]:
    """The table after the deal, after each move or a party's beat, and once the dealer has played."""
    games = play_through(played.as_record())
    yield _moment(game := next(games), [], settled=False)
    moves: list[PlayedMove] = []
    for game, move in zip(games, played.moves, strict=True):
        moves.append(move)
        if not game.sealed:
            yield _moment(game, moves, settled=False)
            moves = []
    yield _moment(game, [], settled=True)


def _moment(game: Game, moves: list[PlayedMove], *, settled: bool) -> RetoldMoment:
    # The engine goes from the last move to the payout at once, so the moment between is put back here.
    upcard_only = [game.dealer.upcard.code, *[None] * game.rules.hole_card]
    return {
        "moves": moves,
        "dealer": dealer_view(game) if settled else {"cards": upcard_only, "total": None, "blackjack": False},
        "seats": [
            _seat(number, player, game.box_of(number), settled) for number, player in game.players.items()
        ],
    }


def _seat(number: int, player: Player, box: int | None, settled: bool) -> RetoldSeat:
    hands = [hand_view(hand) for hand in player.hands]
    seat: RetoldSeat = {
        "seat": number,
        "side_wins": side_wins_view(player),
        "insurance": player.insurance,
        "net": player.net if settled else None,
        "hands": hands if settled else [{**hand, "outcome": None, "net": None} for hand in hands],
    }
    if box is not None:
        seat["box"] = box
    return seat
