"""What a socket gets of a large party: the part that all share, with its player's own seat and place."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import Any

import msgspec

from holecard.blackjack.game_events import Event
from holecard.protocol.outgoing import Diff
from holecard.protocol.patch import Operation, Patch, apply_patch, make_patch, replacing
from holecard.table import View
from holecard.table.movers import AUDIENCE_ID
from holecard.table.view.crowd import MOST_SHOWN, shown_seats

_PLACES = "/contest/places"
_OWN_PLACE = f"{_PLACES}/{MOST_SHOWN}"

# What one player's state has beyond the shared part, by path.
_OwnPart = dict[str, msgspec.Raw]
# Encoded events, each after its index in the step.
_Events = list[tuple[int, bytes]]

_encode = msgspec.json.encode


def shared_part(whole: View) -> View:
    """What a socket without a seat is shown of a whole view. With few seated, that is all of it."""
    if not whole["crowd"]:
        return whole
    shown = shown_seats(whole)
    shared: View = whole | {"seats": _only(shown, whole["seats"])}
    if last_round := whole["last_round"]:
        shared["last_round"] = last_round | {"seats": _only(shown, last_round["seats"])}
    if contest := whole["contest"]:
        shared["contest"] = contest | {"places": contest["places"][:MOST_SHOWN]}
        for row in contest["places"][MOST_SHOWN:] if whole["audience"] else ():
            if row["player"] == AUDIENCE_ID:
                shared["contest"]["audience_place"] = row
    if beat := whole["last_beat"]:
        moves = {move: sorted(set(shown).intersection(seats)) for move, seats in beat["moves"].items()}
        shared["last_beat"] = beat | {"moves": {move: seats for move, seats in moves.items() if seats}}
    return shared


class LargeParty:
    """Cuts frames from a whole view, which the caller keeps patched."""

    def __init__(self, whole: View) -> None:
        self._whole = whole
        self._players: dict[int, str] = {}
        self._hidden_places: dict[str, View] = {}
        self._own: dict[str | None, _OwnPart] = {}
        self._cut_shared_part()
        self._follow_players(None)

    def state_for(self, player: str | None) -> msgspec.Raw:
        """The state that a player's socket holds now."""
        if not (own := self._own.get(player)):
            return self._encoded
        state = _with_own_lists(self._shared)
        apply_patch(state, self._own_patch({}, own))
        return msgspec.Raw(_encode(state))

    def frames(self, diff: Diff, *, afresh: bool) -> tuple[bytes, dict[str | None, bytes]]:
        """The step that the whole view has just taken: the shared frame, and those of players who differ.

        With `afresh`, the viewers held a state from before the party was large.
        """
        shared, shown, players = self._shared, self._shown, self._players.copy()
        self._cut_shared_part()
        patch = replacing(self._shared) if afresh else make_patch(shared, self._shared)
        touched = None if afresh or shown != self._shown else _seats_alone_in(diff.patch)
        # What the shared patch writes over is gone from a player's state.
        replaced = {operation["path"] for operation in patch}
        own_patches = {
            player: self._own_patch(_without(replaced, before), self._own.get(player, {}))
            for player, before in self._follow_players(touched).items()
        }
        events, own_events = self._sort_events(diff.events, {*shown, *self._shown}, players)
        operations = [_encode(patch)[1:-1]] if patch else []
        own_frames: dict[str | None, bytes] = {}
        for player in own_patches.keys() | own_events.keys():
            if own_patches.get(player) or player in own_events:
                own_operations = [*operations, *map(_encode, own_patches.get(player, ()))]
                own_frames[player] = _frame(diff.seq, own_operations, sorted(events + own_events[player]))
        return _frame(diff.seq, operations, events), own_frames

    def _cut_shared_part(self) -> None:
        self._shown = shown_seats(self._whole)
        self._encoded = msgspec.Raw(_encode(shared_part(self._whole)))
        # A copy, which the next step's patch leaves alone.
        self._shared: View = msgspec.json.decode(self._encoded)

    def _follow_players(self, numbers: Collection[int] | None) -> dict[str | None, _OwnPart]:
        """Cut the own parts of those in these seats, or of everyone, and return them as they were."""
        seats, contest = self._whole["seats"], self._whole["contest"]
        if numbers is None:
            rows = contest["places"][MOST_SHOWN:] if contest else ()
            self._hidden_places, self._players = {row["player"]: row for row in rows}, {}
            numbers, players = range(len(seats)), {*self._own, *self._hidden_places}
        else:
            players = {self._players.pop(number) for number in numbers if number in self._players}
        taken = {seats[number]["player"]: number for number in numbers if seats[number]}
        self._players |= {number: player for player, number in taken.items()}
        before = {player: self._own.pop(player, {}) for player in players | taken.keys()}
        for player in before:
            if own := self._own_part(taken.get(player), self._hidden_places.get(player or "")):
                self._own[player] = own
        return before

    def _own_part(self, number: int | None, place: View | None) -> _OwnPart:
        values: dict[str, object] = {_OWN_PLACE: place}
        if number is not None and number not in self._shown:
            values[f"/seats/{number}"] = self._whole["seats"][number]
            if last_round := self._whole["last_round"]:
                values[f"/last_round/seats/{number}"] = last_round["seats"][number]
        return {path: msgspec.Raw(_encode(value)) for path, value in values.items() if value}

    def _own_patch(self, before: _OwnPart, after: _OwnPart) -> Patch:
        patch: Patch = [
            # Patches have no `remove`, so the row of someone who is now among the first goes with the list.
            {"op": "replace", "path": _PLACES, "value": self._shared["contest"]["places"]}
            if path == _OWN_PLACE
            else {"op": "replace", "path": path, "value": None}
            for path in before.keys() - after.keys()
        ]
        for path, value in after.items():
            if value != before.get(path):
                is_new_row = path == _OWN_PLACE and path not in before
                patch.append(Operation(op="add" if is_new_row else "replace", path=path, value=value))
        return patch

    def _sort_events(
        self, events: list[Event], shown: set[int], players_before: dict[int, str]
    ) -> tuple[_Events, defaultdict[str | None, _Events]]:
        """The events for everyone, and those of the hidden seats by player."""
        shared: _Events = []
        own: defaultdict[str | None, _Events] = defaultdict(list)
        shown_players = {players_before.get(number) for number in shown}
        event: Any
        for index, event in enumerate(events):
            if "seat" in event and event["seat"] not in shown:
                players = {players_before.get(event["seat"]), self._players.get(event["seat"])} - {None}
            elif event["type"] == "idle" and event["player"] not in shown_players:
                players = {event["player"]}
            else:
                shared.append((index, _encode(event)))
                continue
            for player in players:
                own[player].append((index, _encode(event)))
        return shared, own


def _only(shown: list[int], seats: list[object]) -> list[object]:
    kept: list[object] = [None] * len(seats)
    for number in shown:
        kept[number] = seats[number]
    return kept


def _with_own_lists(shared: View) -> View:
    state = shared | {"seats": shared["seats"].copy()}
    for part, rows in (("last_round", "seats"), ("contest", "places")):
        if shared[part]:
            state[part] = shared[part] | {rows: shared[part][rows].copy()}
    return state


def _seats_alone_in(patch: Patch) -> set[int] | None:
    """The seats that a patch changes, or `None` if it may change anyone's own part."""
    numbers = set()
    for operation in patch:
        _, field, *rest = operation["path"].split("/")
        if field == "seats" and rest:
            numbers.add(int(rest[0]))
        elif field in ("seats", "last_round", "contest"):
            return None
    return numbers


def _without(replaced: set[str], own: _OwnPart) -> _OwnPart:
    return {path: value for path, value in own.items() if replaced.isdisjoint(_path_and_parents(path))}


def _path_and_parents(path: str) -> Iterable[str]:
    while path:
        yield path
        path = path.rpartition("/")[0]


def _frame(seq: int, operations: list[bytes], events: _Events) -> bytes:
    patch, told = b",".join(operations), b",".join([event for _, event in events])
    return b'{"type":"diff","seq":%d,"patch":[%b],"events":[%b]}' % (seq, patch, told)
