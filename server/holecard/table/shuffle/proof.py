"""A retired shoe with its rounds, and the check that it was dealt as committed."""

import msgspec

from holecard.blackjack.records import replay, round_result
from holecard.cards import OutOfCards, Shoe
from holecard.refusal import Refusal, quoted
from holecard.table.state.played_round import PlayedRound
from holecard.table.state.shoe_seed import RetiredShoe, hash_of, shuffled_shoe


class Proof(RetiredShoe, frozen=True):
    """What a shoe downloads as. `order` is the whole shoe, top first."""

    order: list[str]
    rounds: list[PlayedRound]


def make_proof(retired: RetiredShoe, rounds: list[PlayedRound]) -> Proof:
    """Put a shoe and its rounds together."""
    order = [card.code for card in shuffled_shoe(retired.decks, retired.secret, retired.parts)]
    return Proof(**msgspec.structs.asdict(retired), order=order, rounds=rounds)


def read_proof(fields: object) -> Proof:
    """Check the shape of a shoe decoded from JSON."""
    try:
        return msgspec.convert(fields, Proof, str_keys=True)
    except msgspec.ValidationError as error:
        raise _fault(f"Not a downloaded shoe: {error}.") from None


def check_proof(proof: Proof) -> None:
    """Raise `Refusal` at the first thing that does not follow from the commitment and the pledges."""
    if hash_of(proof.secret) != proof.commitment:
        raise _fault("The secret is not the one that the commitment was made from.")
    for part in proof.parts:
        if part.randomness is not None and hash_of(part.randomness) != part.pledge:
            raise _fault(f"The randomness of {quoted(part.name)} is not the one that they pledged.")
    shoe = shuffled_shoe(proof.decks, proof.secret, proof.parts)
    if [card.code for card in shoe] != proof.order:
        raise _fault("The order is not the one that the secret and the randomness give.")
    numbers = [played.round for played in proof.rounds]
    expected = list(range(proof.first_round, proof.first_round + len(numbers)))
    if not numbers or numbers != expected or numbers[-1] != proof.last_round:
        raise _fault(f"The rounds are not {proof.first_round} to {proof.last_round}, each once and in order.")
    for played in proof.rounds:
        try:
            _check_round(played, proof.shoe, shoe)
        except Refusal as refusal:
            raise _fault(f"Round {played.round}: {refusal}") from None


def _check_round(played: PlayedRound, number: int, shoe: Shoe) -> None:
    if played.shoe != number:
        raise _fault(f"It belongs to shoe {played.shoe}, not {number}.")
    if shoe.ran_out:
        raise _fault("The shoe ran out in the round before, and should have been retired.")
    drawn = []
    for place, dealt in enumerate(played.cards, start=1):
        try:
            drawn.append(shoe.draw())
        except OutOfCards:
            raise _fault("It has more cards than the shoe.") from None
        if dealt != drawn[-1].code:
            raise _fault(f"Card {place} was dealt as {quoted(dealt)}, but the shoe had {drawn[-1]} next.")
    shoe.discard(drawn)
    game = replay(played.as_record())
    if game.rules.decks != shoe.decks:
        raise _fault(f"Its rules have {game.rules.decks} decks, but the shoe has {shoe.decks}.")
    if round_result(game) != played.result:
        raise _fault("The hands or the payouts are not what its cards and moves come to.")


def _fault(message: str) -> Refusal:
    return Refusal("bad_shoe", message)
