"""Keeping the avatars at one table apart. `Table.avatars` has those of the latest people to sit there."""

from collections import Counter

from holecard.table.state.avatar import COLOURS, EMOJI, Avatar
from holecard.table.state.changes import Changes
from holecard.table.state.table import Table

# So that each can have an emoji to themselves. For anyone further, the page makes one from their id.
MOST_REMEMBERED = len(EMOJI)
# Silver is for bots, and for those in no team.
_GIVEN_COLOURS = COLOURS[:-1]
_USUAL_EMOJI = 16


def show_picked(table: Table, changes: Changes, player: str, picked: Avatar) -> None:
    """Show the avatar from a player's account. Whoever had only been given that one gets another."""
    if (number := table.seat_of(player)) is not None:
        table.seats[number].avatar = picked
        if changes.touched:
            changes.touched.seats.add(number)
            changes.touched.places = True
    if table.avatars.get(player, picked) != picked:
        _remember(table, changes, player, picked)


def give_to_newcomers(table: Table, changes: Changes) -> None:
    """Remember an avatar for each person whom a step has seated. One who comes back keeps theirs."""
    for event in changes.events:
        if event["type"] != "sit" or not (seat := table.seats.get(event["seat"])) or seat.bot:
            continue
        # Taken out and put back, so that the first in order is the one who sat down longest ago.
        known = table.avatars.pop(seat.player, None)
        if _make_room(table):
            _remember(table, changes, seat.player, seat.avatar or known or _unused(table, seat.player))


def _make_room(table: Table) -> bool:
    if len(table.avatars) < MOST_REMEMBERED:
        return True
    entrants = table.contest.entrants if table.contest else {}
    for player in table.avatars:
        if table.seat_of(player) is None and player not in entrants:
            del table.avatars[player]
            return True
    return False


def _remember(table: Table, changes: Changes, player: str, avatar: Avatar) -> None:
    table.avatars[player] = avatar
    for other in [each for each, theirs in table.avatars.items() if theirs == avatar and each != player]:
        if (number := table.seat_of(other)) is None or not table.seats[number].avatar:
            table.avatars[other] = _unused(table, other)
    if changes.touched:
        changes.touched.avatars = True


def _unused(table: Table, player: str) -> Avatar:
    """The rarest emoji and colour. Where those allow, it is the page's `usualAvatar` for that player."""
    others = {each: avatar for each, avatar in table.avatars.items() if each != player}
    emoji = Counter(avatar.emoji for avatar in others.values())
    colours = Counter(avatar.colour for each, avatar in others.items() if table.seat_of(each) is not None)

    def clashes(colour: str) -> tuple[int, int]:
        # The colours go round the wheel, so those on either side look most like it.
        place = _GIVEN_COLOURS.index(colour)
        before, after = _GIVEN_COLOURS[place - 1], _GIVEN_COLOURS[(place + 1) % len(_GIVEN_COLOURS)]
        return colours[colour], colours[before] + colours[after]

    number = int(player[-8:], 16)
    return Avatar(
        min(_starting_at(_GIVEN_COLOURS, number % len(_GIVEN_COLOURS)), key=clashes),
        min(_starting_at(EMOJI, number % _USUAL_EMOJI), key=emoji.__getitem__),
    )


def _starting_at(choices: tuple[str, ...], first: int) -> tuple[str, ...]:
    return choices[first:] + choices[:first]
