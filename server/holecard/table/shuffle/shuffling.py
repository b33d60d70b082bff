"""A shoe's life: players pledge and reveal for it, it is dealt, and it retires with its secret published."""

from msgspec.structs import replace

from holecard.blackjack import Phase
from holecard.refusal import Refusal
from holecard.table.commands import Pledge, Reveal
from holecard.table.state.shoe_seed import Part, RetiredShoe, ShoeSeed, hash_of, shuffled_shoe
from holecard.table.state.step import Step
from holecard.table.state.timers import PLEDGES_OPEN_MS

# Every socket is sent the list. One part that the server cannot foresee is enough to make a shoe fair.
MOST_PARTS = 30


def pledge(step: Step, player: str, command: Pledge) -> None:
    """Put a seated player's hash on the next shoe's list."""
    seat, seed = step.table.seats[step.seat_of(player)], _next_seed(step, command.shoe)
    if any(part.player == player for part in seed.parts):
        raise Refusal("already_pledged", f"You already have a pledge for shoe {seed.number}.")
    if seed.fixed or len(seed.parts) >= MOST_PARTS:
        raise Refusal("list_fixed", f"The list for shoe {seed.number} is fixed. Pledge for the one after it.")
    parts = (*seed.parts, Part(player, seat.name, command.hash))
    step.table.next_seed = replace(seed, parts=parts, fix_at=seed.fix_at or step.now + PLEDGES_OPEN_MS)


def reveal(step: Step, player: str, command: Reveal) -> None:
    """Take the randomness behind a pledge, also from someone who has since left their seat."""
    seed = _next_seed(step, command.shoe)
    own = next((part for part in seed.parts if part.player == player), None)
    if own is None:
        raise Refusal("bad_reveal", f"You have no pledge for shoe {seed.number}.")
    if not seed.fixed:
        raise Refusal("list_open", f"The list for shoe {seed.number} is not fixed yet. Reveal once it is.")
    if hash_of(command.randomness) != own.pledge:
        raise Refusal("bad_reveal", "The SHA-256 of that randomness is not the hash that you pledged.")
    revealed = replace(own, randomness=command.randomness)
    step.table.next_seed = replace(
        seed, parts=tuple(revealed if part is own else part for part in seed.parts)
    )


def fix_list_when_due(step: Step) -> None:
    """Close the list once it is full, or everyone seated is on it or has had the time."""
    table, seed = step.table, step.table.next_seed
    if seed.fix_at is None:
        return
    is_full = len(seed.parts) >= min(MOST_PARTS, step.game.rules.order.seats)
    if is_full or seed.fix_at <= step.now or not table.has_people(*(part.player for part in seed.parts)):
        table.next_seed = replace(seed, fixed=True, fix_at=None)


def ready_shoe(step: Step, hands: int) -> None:
    """Before a deal, bring the next shoe in if need be, with whatever has been revealed by now."""
    table, dealer = step.table, step.game.dealer
    if table.seed and dealer.is_short_for(hands):
        retire_shoe(step)
        step.tell({"type": "shuffle"})
    # Made now and not at the shuffle before, which leaves the players the whole betting time to reveal.
    if table.seed is None:
        seed = table.next_seed
        # Nobody could reveal for a list that was never fixed, so nobody on it has withheld anything.
        parts = seed.parts if seed.fixed else ()
        table.seed = replace(seed, parts=parts, fixed=True, fix_at=None, first_round=table.round)
        table.next_seed = ShoeSeed.draw(seed.number + 1, step.random)
        dealer.shoe = shuffled_shoe(step.game.rules.decks, seed.secret, parts)


def retire_shoe(step: Step) -> None:
    """Between rounds, end the shoe in use, if there is one, and let its secret out."""
    table, seed = step.table, step.table.seed
    if seed is None:
        return
    last_round = table.round if step.game.phase is Phase.RESULT else table.round - 1
    step.changes.retired = RetiredShoe(
        shoe=seed.number,
        decks=step.game.rules.decks,
        first_round=seed.first_round,
        last_round=last_round,
        commitment=hash_of(seed.secret),
        secret=seed.secret,
        parts=seed.parts,
    )
    table.seed = None
    step.tell({"type": "retire", "shoe": seed.number})


def distrust_seeds(step: Step) -> None:
    """Take it that the secrets of the shoe in use and of the next may be out."""
    step.table.seeds_exposed = True
    replace_exposed_seeds(step)


def replace_exposed_seeds(step: Step) -> None:
    """Once no cards are out, retire a shoe that may be known, and start the next again from a new secret."""
    table = step.table
    if not table.seeds_exposed or step.game.phase is not Phase.BETTING:
        return
    if table.seed:
        retire_shoe(step)
        step.tell({"type": "shuffle"})
    # With no parts: the server has seen their randomness, and could pick a secret to suit it.
    table.next_seed, table.seeds_exposed = ShoeSeed.draw(table.next_seed.number, step.random), False


def _next_seed(step: Step, number: int) -> ShoeSeed:
    if number != (seed := step.table.next_seed).number:
        raise Refusal("wrong_shoe", f"That is for shoe {number}, but the next one is shoe {seed.number}.")
    return seed
