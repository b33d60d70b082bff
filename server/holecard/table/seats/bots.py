"""The seats of bots and the audience. Their chips are the house's, and a table's actor makes their moves."""

from holecard.blackjack import Phase, Player
from holecard.refusal import Refusal
from holecard.table.formats import format_of
from holecard.table.movers import AUDIENCE_ID, BOT_PREFIX
from holecard.table.seats import seating
from holecard.table.state.audience import Audience
from holecard.table.state.names import AUDIENCE_NAME
from holecard.table.state.seat import Seat
from holecard.table.state.step import Step
from holecard.table.state.timers import IDLE_SEAT_MS

# Each bot's move is a step of its own, and so a frame to every socket.
MOST_BOTS = 100
_FIRST_NAMES = ("Pip", "Trey", "Deuce", "Jinx", "Dot", "Lucky")
_NAMES = [*_FIRST_NAMES, *(f"{name} {again}" for again in range(2, MOST_BOTS) for name in _FIRST_NAMES)]
# The same at every table, so that a ledger has at most one row for each.
_BOTS = {BOT_PREFIX + name.lower().replace(" ", ""): name for name in _NAMES[:MOST_BOTS]}


def add(step: Step) -> None:
    """Seat a bot in the first free seat."""
    table = step.table
    if not table.people:
        raise Refusal("nobody_seated", "Bots play only beside a person. Sit down first.")
    player = next((player for player in _BOTS if table.seat_of(player) is None), None)
    if player is None or len(table.seats) + len(table.queue) >= table.capacity:
        raise Refusal("table_full", "No seat is free for a bot.", "no_seat_for_a_bot")
    _seat(step, player, _BOTS[player])


def add_audience(step: Step) -> None:
    """Seat the audience in the first free seat, or let it stay after all."""
    table = step.table
    if (number := table.seat_of(AUDIENCE_ID)) is not None:
        if not table.seats[number].leaving:
            raise Refusal("already_seated", "The audience has a seat already.", "audience_seated")
        table.seats[number].leaving = False
    elif len(table.seats) + len(table.queue) >= table.capacity:
        raise Refusal("table_full", "No seat is free for the audience.", "no_seat_for_the_audience")
    else:
        _seat(step, AUDIENCE_ID, AUDIENCE_NAME)
        table.audience = Audience()
    keep_audience(step)


def keep_audience(step: Step) -> None:
    """For a host who does not play: with no person seated, the audience waits for the first."""
    if step.table.audience and not step.table.has_people():
        step.table.audience.waits_until = step.now + IDLE_SEAT_MS


def _seat(step: Step, player: str, name: str) -> None:
    table, number = step.table, seating.first_empty_seat(step)
    format_of(table).check_room_for(player)
    step.game.add_player(number, Player(stack=0))
    table.add_seat(number, Seat(player, name, active_at=step.now, bot=True))
    step.changes.names[player] = name
    step.tell({"type": "sit", "seat": number})
    format_of(table).fund(step, number)


def place_bets(step: Step) -> None:
    """Bet the minimum for each bot. Done at the deal, it holds nobody up and starts no round."""
    for number, seat in sorted(step.table.seats.items()):
        if seat.mover.bets_at_deal:
            format_of(step.table).fund(step, number)
            if step.game.players[number].stack >= step.game.rules.min_bet:
                step.game.place_bet(number, step.game.rules.min_bet)


def make_way(step: Step) -> None:
    """Those without cards leave: as many bots as the queue needs, or everyone once no person is left."""
    table = step.table
    seats = tally.bots if (tally := table.kept_tally) else table.seats
    bots = [number for number in seats if not table.seats[number].mover.attends]
    if not bots:
        return
    too_many = len(table.seats) + len(table.queue) - table.capacity
    is_deserted = len(bots) == len(table.seats)
    if not is_deserted or (table.audience_waits_until or 0) > step.now:
        bots = [number for number in bots if table.seats[number].mover.gives_way]
    unwanted = len(bots) if is_deserted else too_many
    # A bot with a settled hand stays until the next betting, so that the result stays in view.
    free_to_go = [n for n in bots if step.game.phase is Phase.BETTING or not step.game.players[n].hands]
    for number in sorted(free_to_go, reverse=True)[: max(0, unwanted)]:
        seating.leave(step, number)
