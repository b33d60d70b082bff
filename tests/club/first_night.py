"""A table whose first night is over."""

import asyncio
import json

from holecard.store import keys
from tests.club.asking import Club
from tests.support.endings import WON, finish_contest, party_of

WEEK_MS = 7 * 24 * 3600 * 1000


async def let_a_week_pass(casino, code):
    await casino.get(f"/api/tables/{code}/regulars")
    key = keys.CLUB % casino.table_id(code)
    progress = json.loads(casino.redis.hget(key, "progress"))
    casino.redis.hset(
        key, "progress", json.dumps(progress | {"last_played": progress["last_played"] - WEEK_MS})
    )


async def after_a_first_night(casino, cards=WON):
    """The club, and the players' sockets. Zoé won, before Ann and Cy, and only Ann is still there."""
    code, (ann, zoe, cy) = await party_of(casino, ["Ann", "Zoé", "Cy"], cards)
    await finish_contest([ann, zoe, cy], [2000, 3000, 1000])
    club = Club(casino, code, ann.person)
    await asyncio.gather(club.goes_home(zoe), club.goes_home(cy))
    await let_a_week_pass(casino, code)
    return club, ann, zoe, cy
