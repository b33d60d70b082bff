"""A party table with a long past, written straight into Redis, since playing it would take hours."""

import asyncio
import time
from collections import Counter
from dataclasses import dataclass
from functools import cache

import msgspec

from holecard.results import nights
from holecard.results.summary import Placing
from holecard.store import keys
from holecard.store.players.accounts import StoredMovement
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.lookup import read_table
from holecard.table.commands import Bet, MakeMove
from tests.support.offline_table import Evening

_AVATAR = '{"colour":"teal","emoji":"🦊"}'


@dataclass
class Past:
    """`night` is the id of a result that has every player, and `results` are those of small ones."""

    table_id: str
    rounds: int
    shoes: int
    night: str
    results: list[str]
    players: list[str]


def player_id(group, seat):
    return f"{group:04d}feed{seat:08d}"


@cache
def one_shoe(seats):
    """A shoe really played, and its rounds."""
    party = Evening(None, *(player_id(0, seat) for seat in range(seats)), preset="party", buy_in=1_000_000)
    table = party.table
    while not party.retired:
        for seat in table.seats.values():
            party.do(seat.player, Bet, table.round, 1000)
        number = table.round
        while table.round == number:
            deciding = [(place, seat) for place, seat in table.seats.items() if seat.turn]
            for place, seat in deciding:
                moves = [move.value for move in table.game.legal_moves(place)]
                hits = "hit" in moves and table.game.players[place].hands[0].total < 12 + place % 6
                move = "decline" if "decline" in moves else "hit" if hits else "stand"
                party.do(seat.player, MakeMove, seat.turn.id, move)
            if not deciding:
                party.wait()
    shoe = party.retired[0]
    return shoe, party.played[: shoe.last_round]


def write_rounds(client, table_id, numbers, seats, groups):
    """Append rounds as their commits would. Each shoe is played by the next group of `seats` people."""
    shoe, played = one_shoe(seats)
    totals, pipe = Counter(), client.pipeline(transaction=False)
    for number in numbers:
        earlier_shoes, place = divmod(number - 1, len(played))
        group = earlier_shoes % groups
        entry = msgspec.structs.replace(played[place], round=number, shoe=earlier_shoes + 1)
        stored = msgspec.json.encode(entry).replace(b"0000feed", b"%04dfeed" % group)
        pipe.rpush(keys.ROUNDS % table_id, stored)
        totals["rounds"] += 1
        for seat in entry.result["seats"]:
            player = player_id(group, seat["seat"])
            totals[f"{player}:round"] += seat["net"]
            totals[f"{player}:cash_out"] += seat["net"]
            totals[f"{player}:rounds"] += 1
        if place == len(played) - 1:
            span = {"shoe": entry.shoe, "first_round": number - place, "last_round": number}
            pipe.rpush(keys.SHOES % table_id, msgspec.json.encode(msgspec.structs.replace(shoe, **span)))
            pipe.hincrby(keys.TABLE % table_id, "shoes")
    for field, amount in totals.items():
        for key in (keys.LEDGER, keys.NIGHT):
            pipe.hincrby(key % table_id, field, amount)
    pipe.ltrim(keys.ROUNDS % table_id, -KEEP.rounds, -1)
    pipe.hset(keys.TABLE % table_id, "rounds", numbers[-1])
    pipe.execute()


async def write_past(client, url, code, host, *, seats, groups, rounds, results):
    """Give a table one long night of `seats * groups` players, a season of them all, and earlier results."""
    table_id, now = client.get(keys.CODE % code).decode().split(":")[1], int(time.time() * 1000)
    players = [player_id(group, seat) for group in range(groups) for seat in range(seats)]
    pipe = client.pipeline(transaction=False)
    for number, player in enumerate(players):
        totals = {"buy_in": 1_000_000, "cash_out": 1_000_000, "refill": 0, "blackjacks": 1, "best": 1500}
        for key in (keys.NIGHT, keys.LEDGER):
            pipe.hset(key % table_id, mapping={f"{player}:{name}": each for name, each in totals.items()})
        pipe.hset(keys.LEDGER % table_id, f"{player}:name", f"Guest {number}")
        pipe.hset(keys.PLAYER % player, mapping={"name": f"Guest {number}", "avatar": _AVATAR})
        season = {f"1:{player}:{name}": number % 7 + 1 for name in ("played", "wins", "points")}
        pipe.hset(keys.SEASONS % table_id, mapping=season)
    pipe.hset(keys.TABLE % table_id, mapping={"night_began": now, "last_played": now, "night_from": 1})
    movement = msgspec.json.encode(StoredMovement(now, "buy_in", 100, table_id))
    pipe.lpush(keys.MOVEMENTS % host, *[movement] * KEEP.movements)
    pipe.execute()
    await asyncio.to_thread(write_rounds, client, table_id, range(1, rounds + 1), seats, groups)

    database = Database(url)
    try:
        table = (await read_table(database, table_id)).table
        night = await nights.sum_up(database, table_id, table, table_id[:8] + "f" * 8, now)
    finally:
        await database.close()
    ids = [f"{table_id[:8]}{number:08x}" for number in range(results)]
    places = [Placing(player, "Guest", 1, 0, 0) for player in players[:seats]]
    for number, each in enumerate(ids):
        small = {"id": each, "ended": now - number - 1, "rounds": 1, "last_round": 1, "odds": False}
        for write in msgspec.structs.replace(night, **small, places=places, ledger=[]).writes():
            pipe.execute_command(*write)
    for write in night.writes():
        pipe.execute_command(*write)
    pipe.execute()
    return Past(table_id, rounds, client.llen(keys.SHOES % table_id), night.id, ids, players)
