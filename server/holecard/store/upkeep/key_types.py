"""The Redis type of each kind of key that lasts. The rest are gone within minutes."""

from holecard.store import keys

TYPES = {
    pattern: redis_type
    for redis_type, patterns in {
        "string": (
            *(keys.STORE_ID, keys.SERVER, keys.EPOCH, keys.SITE_ADDRESS, keys.LEASE),
            *(keys.TOKEN, keys.LINK, keys.RECOVERY, keys.CODE, keys.CLAIM, keys.SEASON_PAGES),
        ),
        "hash": (
            *(keys.PLAYER, keys.HOLDINGS, keys.DELETED, keys.DELETIONS, keys.PURGE),
            *(keys.TABLE, keys.LEDGER, keys.NIGHT, keys.SEASONS, keys.HIDDEN, keys.RESULT),
            *(keys.CLUB, keys.REGULARS, keys.CAREERS, keys.MERGES, keys.CLAIMS),
        ),
        "list": (keys.MOVEMENTS, keys.LATER_TOKENS, keys.ROUNDS, keys.SHOES, keys.CHAT),
        "set": (keys.LEASES, keys.OWNED),
        "zset": (keys.RECENT_TABLES, keys.RESULTS, keys.LISTED, keys.DEADLINES, keys.COMING),
    }.items()
    for pattern in patterns
}
