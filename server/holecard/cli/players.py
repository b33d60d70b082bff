"""`holecard players`."""

from typing import Annotated

import typer

from holecard.accounts.sign_in import new_link
from holecard.blackjack.money import dollars
from holecard.cli.shared.network.addresses import read_public_url
from holecard.cli.shared.storage.catalogue import Catalogue, Yes, as_date
from holecard.cli.shared.storage.store_access import DataDir, RedisUrl, Replicas, open_store
from holecard.cli.shared.terminal.output import counted, fail, printable
from holecard.live.deletions import Deletions
from holecard.store.upkeep.overview import PlayerBrief, every_player
from holecard.store.upkeep.site_address import read_address

_HOUR_MS = 60 * 60 * 1000
_WHO = typer.Argument(metavar="WHO", help="An id, or part of a name.")
_PLAYERS = Catalogue[PlayerBrief](
    "player",
    every_player,
    {
        "Bankroll": lambda player: dollars(player.bankroll),
        "On tables": lambda player: dollars(player.on_tables),
        "Last joined": lambda player: "half deleted" if player.half_deleted else as_date(player.last_joined),
    },
)

players = _PLAYERS.commands("List players, help one who is locked out, or delete one.", _WHO)


@players.command()
def link(
    context: typer.Context,
    who: Annotated[str, _WHO],
    hours: Annotated[int, typer.Option(min=1, max=7 * 24, help="How long an unused link lasts.")] = 24,
    public_url: Annotated[
        str | None,
        typer.Option(envvar="HOLECARD_PUBLIC_URL", help="The address that friends use, if not the server's."),
    ] = None,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Make a one-time sign-in link for a friend who is locked out."""
    site = read_public_url(public_url)
    with open_store(context, redis_url, data_dir, replicas) as store:
        player = _PLAYERS.pick(store, who)
        site = site or store.run(read_address)
        secret = store.run(lambda database: new_link(database, player.id, hours * _HOUR_MS))
    print(f"Send this to {_label(player)}, and nobody else. Whoever opens it plays as them.")
    print(f"{site.rstrip('/') + '/' if site else ''}#link={secret}")
    if not site:
        print("Put the home page's address in front of it: the server was not given its --public-url.")
    print(f"It works once, within {counted(hours, 'hour')}, and replaces any earlier link of theirs.")


@players.command()
def delete(
    context: typer.Context,
    who: Annotated[str, _WHO],
    yes: Yes = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Delete a player: their bankroll, their chat, and their name in every record."""

    async def remove(deletions: Deletions) -> list[str]:
        await deletions.begin(player.id)
        return await deletions.finish(player.id)

    with open_store(context, redis_url, data_dir, replicas) as store:
        player = _PLAYERS.pick(store, who)
        _PLAYERS.confirm(player, "Delete this player, with their bankroll and their chat?", yes=yes)
        if missed := store.delete(remove):
            fail(f"They are locked out, but their name may still be in {', '.join(missed)}. Run this again.")
    print(f"Deleted {_label(player)}.")


def _label(player: PlayerBrief) -> str:
    return f"{printable(player.name)} ({player.id})"
