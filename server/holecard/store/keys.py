"""Every key and channel, named once for Python and Lua. `%s` stands for an id."""

# The version of what is stored. `formats/versions.py` reads the earlier ones.
FORMAT = 4
FORMAT_KEY = "holecard:format"

# The 1 is part of the name, whatever the format.
_PREFIX = "holecard:1:"

STORE_ID = _PREFIX + "id"  # random, to tell this store's cookie from another's on the same host
SERVER = _PREFIX + "id:server"  # the run and replication ids of the Redis that a worker last connected to
EPOCH = _PREFIX + "id:doubt"  # rises when the store may have gone back: see `rollbacks.py`
PLAYER = _PREFIX + "player:%s"  # hash: name, avatar, bankroll, version, granted, net, refills; and a channel
HOLDINGS = _PREFIX + "holdings:%s"  # a player's hash: table id -> "chips staked"
RECENT_TABLES = _PREFIX + "recent:%s"  # a player's sorted set: table id by when last joined
MOVEMENTS = _PREFIX + "movements:%s"  # a player's list of bankroll changes, newest first
TOKEN = _PREFIX + "token:%s"  # SHA-256 of a token -> player id
LATER_TOKENS = _PREFIX + "tokens:%s"  # a player's list of the token hashes after the first, newest first
LINK = _PREFIX + "link:%s"  # SHA-256 of a one-time link -> player id
RECOVERY = _PREFIX + "recovery:%s"  # SHA-256 of a recovery code -> player id
DELETED = _PREFIX + "deleted:%s"  # a deleted player's hash, kept for good: at
DELETIONS = _PREFIX + "deletions"  # hash: player id -> their last name, until it is out of every record
PURGE = _PREFIX + "purge"  # hash: a deleted id -> "player" or "table", while Redis's files may hold it
PURGE_PAUSE = _PREFIX + "purge:pause"  # exists while no worker may have Redis rewrite its files
DAMAGED = "holecard:damaged:%s:%s"  # a key, with any field, and Unix seconds -> what a repair replaced
HIDDEN = _PREFIX + "hidden:%s"  # a table's hash, kept as long as its results: player id -> 1
SITE_ADDRESS = _PREFIX + "address"  # where friends reach the server that started last, if it knew

# A hash: seq, state and its parts (see `table_encoding.py`),
# owner, name, seats, seated, people, locked, listed, code, watch_code, invited_at,
# house, night_began, night_from, last_played, night_ended, doubt (the epoch of its shoes), and the
# numbers of the last of its chat, rounds and shoes. `owner` is a worker's lease, and `owned_by` a player.
TABLE = _PREFIX + "table:%s"  # also the channel of its diffs
LEDGER = _PREFIX + "ledger:%s"  # a table's hash: "player:total" -> running total, and "rounds"
NIGHT = _PREFIX + "night:%s"  # the same, for the latest night
ROUNDS = _PREFIX + "rounds:%s"  # a table's list of finished rounds, oldest first
SHOES = _PREFIX + "shoes:%s"  # a table's list of retired shoes, oldest first
RESULT = _PREFIX + "result:%s"  # hash, kept for good: headline, summary, and later race and accuracy
RESULTS = _PREFIX + "results:%s"  # a table's sorted set: result id by when it ended
SEASONS = _PREFIX + "seasons:%s"  # a table's hash: "season:player:total" -> running total
CLUB = _PREFIX + "club:%s"  # a table's hash: progress, version, schedule, weekly, coming_on
REGULARS = _PREFIX + "regulars:%s"  # a table's hash: player id -> their nights
CAREERS = _PREFIX + "careers:%s"  # a table's hash: player id -> their rounds, and their places in contests
MERGES = _PREFIX + "merges:%s"  # a table's hash: player id -> the player that they were merged into
COMING = _PREFIX + "coming:%s"  # a table's sorted set: player id by when they said that they are in
CLAIMS = _PREFIX + "claims:%s"  # a table's hash, for ten minutes: number -> a claim to be a regular
CLAIM = _PREFIX + "claim:%s"  # SHA-256 of a claim's secret -> table id
SEASON_PAGES = _PREFIX + "season-pages:%s"  # the start of the ids of a table's season pages -> table id
CHAT = _PREFIX + "chat:%s"  # a table's list of lines, oldest first; also a channel
CODE = _PREFIX + "code:%s"  # a code -> "play:table id:invite", "retired:table id:invite" or "watch:table id"
LISTED = _PREFIX + "listed"  # sorted set: the tables on the home page, by when last used
COMMAND = _PREFIX + "command:%s:%s:%s"  # table, player and command id -> the seq that stored it
REFUSAL = _PREFIX + "refusal:%s:%s:%s"  # the same -> hash: the last copy that was refused, and its error
ODDS = _PREFIX + "odds:%s:%s:%s"  # table, turn and cards left -> the odds, or "" while a worker solves them
DEADLINES = _PREFIX + "deadlines"  # sorted set: table id by when it is next due

LEASE = _PREFIX + "lease:%s"  # exists while its worker is alive and runs a table
LEASES = _PREFIX + "leases"  # set of leases that are alive or still own tables
OWNED = _PREFIX + "owned:%s"  # a lease's set of table ids
WORKER = _PREFIX + "worker:%s"  # channel for commands relayed to a worker, and their answers
VOTES = _PREFIX + "votes:%s"  # channel on which a worker is told the votes that the others have counted
AT_TABLE = _PREFIX + "at:%s:%s"  # table and player: a silent channel, listened to while they have it open
METRICS = _PREFIX + "census:%s"  # channel on which a worker is asked for its metrics, and told the others'


def as_lua() -> str:
    """The names above as a Lua table called `KEY`, for the top of each script."""
    names = {name: value for name, value in globals().items() if str(value).startswith(_PREFIX)}
    return "local KEY = {" + ", ".join(f'{name} = "{value}"' for name, value in names.items()) + "}"
