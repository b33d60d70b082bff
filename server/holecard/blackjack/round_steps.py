"""A round's steps in their order, from the deal to the payouts. Each goes on until someone has to decide."""

from holecard.blackjack.felt import Felt, Phase
from holecard.blackjack.hand import BlackjackHand
from holecard.blackjack.hand_play import CardsWanted, make_move, reach_next_decision
from holecard.blackjack.moves import Move
from holecard.cards import Card


def deal(felt: Felt, seats: list[int]) -> None:
    """Two cards to each box and the dealer's, then the side bets and the offer of insurance."""
    for seat in seats:
        felt.players[seat].hands = [BlackjackHand(bet=felt.players[seat].bet)]
    boxes = [dict.fromkeys(box, 0) for box in felt.boxes(seats)]
    for box in boxes:
        _deal_to(felt, box)
    _deal_to_dealer(felt)
    for box in boxes:
        _deal_to(felt, box)
    if felt.rules.hole_card:
        _deal_to_dealer(felt, face_down=True)
    felt.phase, upcard = Phase.INSURANCE, felt.dealer.upcard
    for seat in seats:
        player = felt.players[seat]
        player.asked_to_insure = upcard.rank == "A" and felt.rules.insurance and player.may_insure(felt.rules)
        player.judge_side_bets(upcard)
        for name, hit in player.side_hits.items():
            amount = player.side_net(name)
            felt.tell({"type": "side_win", "seat": seat, "bet": name, "hit": hit, "amount": amount})
    peek_once_all_have_answered(felt)


def take_move(felt: Felt, seat: int, move: Move) -> None:
    """Carry a legal move out: at once or, if it is sealed, together with the last of the others."""
    moves = {seat: move}
    if felt.rules.order.seals_moves:
        felt.beat_size = felt.beat_size or len(felt.sealed) + len(felt.turns())
        felt.sealed[seat] = move
        felt.tell({"type": "sealed", "seat": seat})
        if len(felt.sealed) < felt.beat_size:
            return
        moves, felt.sealed, felt.beat_size = dict(sorted(felt.sealed.items())), {}, 0
        if felt.phase is Phase.PLAYING:
            felt.beats.append(moves)
            felt.tell({"type": "beat", "beat": len(felt.beats)})
    (_answer_insurance if felt.phase is Phase.INSURANCE else _play_hands)(felt, moves)


def _answer_insurance(felt: Felt, answers: dict[int, Move]) -> None:
    for seat, move in answers.items():
        felt.tell({"type": "move", "seat": seat, "hand": 0, "move": move.value})
        felt.players[seat].asked_to_insure = False
        if move is Move.INSURE:
            felt.players[seat].insure()
    peek_once_all_have_answered(felt)


def peek_once_all_have_answered(felt: Felt) -> None:
    """End the insurance phase, unless someone is still being asked."""
    if any(player.asked_to_insure for player in felt.players.values()):
        return
    if felt.dealer.peeks:
        felt.tell({"type": "peek"})
        if felt.dealer.hand.is_blackjack:
            return settle(felt)
    felt.phase = Phase.PLAYING
    _play_on(felt, {seat: reach_next_decision(player, felt.rules) for seat, player in felt.players.items()})


def _play_hands(felt: Felt, moves: dict[int, Move]) -> None:
    wanted = {}
    for seat, move in moves.items():
        place = felt.players[seat].open_hand or 0
        felt.tell({"type": "move", "seat": seat, "hand": place, "move": move.value})
        wanted[seat] = make_move(felt.players[seat], place, move, felt.rules)
    _play_on(felt, wanted)


def _play_on(felt: Felt, wanted: dict[int, CardsWanted]) -> None:
    for box in felt.boxes(wanted):
        # The first card goes to each seat of the box that wants one, the second to each that wants more.
        while takers := {seat: place for seat in box if (place := next(wanted[seat], None)) is not None}:
            _deal_to(felt, takers)
    if all(player.open_hand is None for player in felt.players.values()):
        _play_dealers_hand(felt)
        settle(felt)


def _play_dealers_hand(felt: Felt) -> None:
    _turn_hole_card(felt)
    if not felt.rules.hole_card:
        _deal_to_dealer(felt)
    if any(hand.is_live for player in felt.players.values() for hand in player.hands):
        while felt.dealer.must_hit(felt.rules):
            _deal_to_dealer(felt)


def settle(felt: Felt, *, void: bool = False) -> None:
    """Pay every seat that was dealt in. A `void` round gives all stakes back."""
    _turn_hole_card(felt)
    felt.phase = Phase.RESULT
    for seat, player in felt.players.items():
        if player.hands:
            player.settle(felt.dealer.hand, felt.rules, void=void)
            felt.tell({"type": "settle", "seat": seat, "net": player.net or 0})


def _draw(felt: Felt) -> Card:
    was_empty = len(felt.dealer.shoe) == 0
    felt.drawn.append(felt.dealer.shoe.draw())
    if was_empty:
        felt.tell({"type": "shuffle_discards"})
    return felt.drawn[-1]


def _deal_to(felt: Felt, takers: dict[int, int]) -> None:
    card = _draw(felt)
    for seat, place in takers.items():
        hand = felt.players[seat].hands[place]
        hand.add(card)
        felt.tell({"type": "card", "seat": seat, "hand": place, "card": card.code, "total": hand.total})


def _deal_to_dealer(felt: Felt, *, face_down: bool = False) -> None:
    card, dealer = _draw(felt), felt.dealer
    dealer.hand.add(card)
    dealer.hole_card_down = face_down
    total = None if face_down or len(dealer.hand) == 1 else dealer.hand.total
    felt.tell({"type": "dealer_card", "card": None if face_down else card.code, "total": total})


def _turn_hole_card(felt: Felt) -> None:
    if (dealer := felt.dealer).hole_card_down:
        dealer.hole_card_down = False
        felt.tell({"type": "reveal", "card": dealer.hand.cards[1].code, "total": dealer.hand.total})
