"""A regular on a new device says who they are, and the owner lets them in."""

import secrets

import msgspec

from holecard.accounts.identity import hash_secret, new_account, new_token
from holecard.accounts.sign_in import follow_link, new_link
from holecard.club.merging import merge_writes
from holecard.club.notices import notice
from holecard.club.regulars import find_regular
from holecard.refusal import Refusal
from holecard.results.summary import Named
from holecard.store import keys
from holecard.store.commits.ownership import TableGone
from holecard.store.commits.plan import Write
from holecard.store.commits.table_writes import visit
from holecard.store.errors import skipping_damage
from holecard.store.history.running_totals import read_names
from holecard.store.players.accounts import Account, account_writes, avatars_of, tables_known_at
from holecard.store.players.presence import disconnected
from holecard.store.redis.database import Database
from holecard.store.retention import KEEP
from holecard.store.tables.club_writes import ClubEdit
from holecard.store.tables.lookup import read_table
from holecard.store.tables.merges import Merges
from holecard.store.upkeep.name_removal import mentioning
from holecard.table import Table
from holecard.table.state.avatar import Avatar
from holecard.table.state.names import HIDDEN_NAME

MOST_WAITING = 20
# With those that have been answered, which are kept until they are used or lapse.
_MOST_KEPT = 200
_NUMBERS = range(100, 1000)


class Claim(msgspec.Struct):
    """As it is stored. It holds only with the `invite` that made it, and while `allowed_by` is the owner."""

    number: int
    secret_hash: str
    player: str
    expires: int
    invite: int
    allowed_by: str = ""
    refused: bool = False

    def is_waiting(self, table: Table) -> bool:
        """Whether the owner has yet to answer."""
        return not self.refused and self.allowed_by != table.owner


class NewClaim(msgspec.Struct):
    """The secret `claim` to sign in with, and the `number` to read out to the owner."""

    claim: str
    number: int
    expires: int


class WaitingClaim(Named):
    """Someone says that they are this regular."""

    number: int
    avatar: Avatar | None
    expires: int


class WaitingClaims(msgspec.Struct):
    """Those that the owner has yet to answer, oldest first."""

    claims: list[WaitingClaim]


async def make_claim(database: Database, table_id: str, table: Table, player: str, now: int) -> NewClaim:
    """Ask the owner to be signed in as a regular. Raises `Refusal`."""
    regular = await _check_claimable(database, table_id, table, await Merges.at(database, table_id), player)
    secret, key = secrets.token_urlsafe(16), keys.CLAIMS % table_id
    while True:
        edit = await ClubEdit.begin(database, table_id)
        claims = await _in_force(database, table_id, table, now)
        if sum(each.is_waiting(table) for each in claims) >= MOST_WAITING or len(claims) >= _MOST_KEPT:
            message = "Too many claims are waiting for the owner. Play under a new name, and be merged later."
            raise Refusal("rate_limited", message, "too_many_claims")
        number = secrets.choice(list(set(_NUMBERS) - {each.number for each in claims}))
        claim = Claim(number, hash_secret(secret), regular.player, now + KEEP.claim_ms, table.invite)
        writes: list[Write] = [
            # Written afresh, which drops those that have lapsed.
            ("DEL", key),
            *(_write(table_id, each) for each in (*claims, claim)),
            ("PEXPIRE", key, KEEP.claim_ms),
            ("SET", keys.CLAIM % claim.secret_hash, table_id, "PX", KEEP.claim_ms),
            notice(table_id, "claims"),
        ]
        if await edit.store(writes, players=[regular.player]):
            return NewClaim(secret, number, claim.expires)


async def waiting_claims(database: Database, table_id: str, table: Table, now: int) -> WaitingClaims:
    """What the owner is asked."""
    claims = [each for each in await _in_force(database, table_id, table, now) if each.is_waiting(table)]
    players = {each.player for each in claims}
    names, avatars = await read_names(database, table_id, players), await avatars_of(database, players)
    return WaitingClaims(
        [
            WaitingClaim(each.player, names[each.player], each.number, avatars.get(each.player), each.expires)
            for each in claims
            if each.player in names
        ]
    )


async def answer_claim(
    database: Database, table_id: str, table: Table, number: int, now: int, *, allow: bool
) -> None:
    """The owner's answer, which they can change until the claim is used. Raises `Refusal`."""
    while True:
        edit = await ClubEdit.begin(database, table_id)
        claims = await _in_force(database, table_id, table, now)
        if not (claim := next((each for each in claims if each.number == number), None)):
            message = f"No claim has the number {number}. It has been used, or has lapsed."
            raise Refusal("no_such_claim", message, number=number)
        if allow:
            await _check_claimable(
                database, table_id, table, await Merges.at(database, table_id), claim.player
            )
        claim.allowed_by, claim.refused = table.owner if allow else "", not allow
        writes = [_write(table_id, claim), ("PEXPIRE", keys.CLAIMS % table_id, KEEP.claim_ms)]
        if await edit.store([*writes, notice(table_id, "claims")]):
            return


async def use_claim(database: Database, secret: object, now: int) -> tuple[str, Account]:
    """A token for an allowed claim, once. All is checked again, since it may have changed. Or `Refusal`."""
    secret_hash = hash_secret(str(secret))
    while True:
        edit, table, claim = await _find_allowed(database, secret_hash, now)
        table_id = edit.table_id
        merges = await Merges.at(database, table_id)
        regular = await _check_claimable(database, table_id, table, merges, claim.player)
        used = [("HDEL", keys.CLAIMS % table_id, claim.number), ("DEL", keys.CLAIM % secret_hash)]
        if await _is_only_at_tables_of(database, regular.player, table.owner):
            if await edit.store([*used, *visit(regular.player, table_id, now)], players=[regular.player]):
                return await follow_link(database, await new_link(database, regular.player))
            continue
        # The name by which this table knows them. One that was hidden must not come back with a new player.
        account = new_account(f"Player {claim.number}" if regular.name == HIDDEN_NAME else regular.name)
        avatar = (await avatars_of(database, [regular.player])).get(regular.player)
        token, account = new_token(), msgspec.structs.replace(account, avatar=avatar)
        writes = [
            *used,
            *account_writes(account, hash_secret(token)),
            *visit(account.id, table_id, now),
            ("HSET", keys.LEDGER % table_id, f"{account.id}:name", account.name),
            *merge_writes(table_id, merges, regular.player, account.id),
        ]
        if await edit.store(writes, players=[regular.player]):
            return token, account


async def withdrawals_of(database: Database, table_id: str, players: list[str]) -> list[Write]:
    """What removes every claim to be one of these players."""
    claims = [each for each in await _read_claims(database, table_id) if each.player in players]
    writes: list[Write] = [("HDEL", keys.CLAIMS % table_id, each.number) for each in claims]
    return [*writes, notice(table_id, "claims")] if writes else []


async def _find_allowed(database: Database, secret_hash: str, now: int) -> tuple[ClubEdit, Table, Claim]:
    lapsed = Refusal("unauthorized", "This claim has been used, or has lapsed. Ask again.", "claim_lapsed")
    if (table_id := await database.call("GET", keys.CLAIM % secret_hash)) is None:
        raise lapsed
    edit = await ClubEdit.begin(database, table_id.decode())
    try:
        table = (await read_table(database, edit.table_id)).table
    except TableGone:
        raise lapsed from None
    claims = await _in_force(database, edit.table_id, table, now)
    if not (claim := next((each for each in claims if each.secret_hash == secret_hash), None)):
        raise lapsed
    if claim.refused:
        raise Refusal("unauthorized", "The owner has refused this claim.", "claim_refused")
    if claim.is_waiting(table):
        raise Refusal(
            "claim_waiting", f"The owner has yet to allow claim {claim.number}.", number=claim.number
        )
    return edit, table, claim


async def _check_claimable(
    database: Database, table_id: str, table: Table, merges: Merges, player: str
) -> Named:
    regular, group = await find_regular(database, table_id, table, merges, player), merges.group_of(player)
    if table.owner in group:
        message = "Nobody can claim the table's owner, who signs in with a link or a recovery code."
        raise Refusal("cannot_claim", message, "claim_of_owner")
    if len(await disconnected(database, group)) < len(group):
        message = "That player is connected now. Close Holecard on their other device first."
        raise Refusal("cannot_claim", message, "claim_of_connected")
    return regular


async def _is_only_at_tables_of(database: Database, player: str, owner: str) -> bool:
    """Whether signing in as a player would open no table but this owner's. Any of their own is another's."""
    tables = await tables_known_at(database, player)
    # Only a list that is full can have lost any.
    if len(tables) >= KEEP.recent_tables:
        tables += await mentioning(database, player, "table")
    found = await database.call_all([("HMGET", keys.TABLE % each, "seq", "owned_by") for each in tables])
    return all(owned_by == owner.encode() for exists, owned_by in found if exists)


async def _in_force(database: Database, table_id: str, table: Table, now: int) -> list[Claim]:
    claims = await _read_claims(database, table_id)
    return [each for each in claims if each.expires > now and each.invite == table.invite]


async def _read_claims(database: Database, table_id: str) -> list[Claim]:
    claims, [stored] = [], await database.call_each([("HVALS", keys.CLAIMS % table_id)])
    for each in stored or ():
        with skipping_damage(f"A claim in {keys.CLAIMS % table_id}", database.on_damage):
            claims.append(msgspec.json.decode(each, type=Claim))
    return sorted(claims, key=lambda each: each.expires)


def _write(table_id: str, claim: Claim) -> Write:
    return "HSET", keys.CLAIMS % table_id, claim.number, msgspec.json.encode(claim).decode()
