"""`holecard players`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated

import typer

from holecard.blackjack.money import dollars
from holecard.cli.shared.addresses import check_public_url
from holecard.cli.shared.failure import fail, printable
from holecard.cli.shared.picking import Catalogue, Yes, as_date, confirm
from holecard.cli.shared.served_store import ServedStore, deletions_in, served_store
from holecard.cli.shared.storage_options import DataDir, RedisUrl, Replicas

if TYPE_CHECKING:
    from holecard.store.redis.database import Database
    from holecard.store.upkeep.overview import PlayerBrief

_HOUR_MS = 60 * 60 * 1000

players = typer.Typer(help="List players, help one who is locked out, or delete one.")

Who = Annotated[str, typer.Argument(metavar="WHO", help="An id, or part of a name.")]


@players.callback(invoke_without_command=True)
def _players(context: typer.Context, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    context.obj = redis_url, data_dir
    if context.invoked_subcommand is None:
        list_players(context, redis_url, data_dir)


@players.command("list")
def list_players(context: typer.Context, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """List every player, as `holecard players` alone does."""
    with served_store(context, redis_url, data_dir) as store:
        _catalogue(store).show()


@players.command()
def find(context: typer.Context, who: Who, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """List the players who match."""
    with served_store(context, redis_url, data_dir) as store:
        _catalogue(store).show(who)


@players.command()
def link(
    context: typer.Context,
    who: Who,
    hours: Annotated[
        int, typer.Option(min=1, max=7 * 24, help="How long the link lasts, unless it is used.")
    ] = 24,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="HOLECARD_PUBLIC_URL",
            help="The address that friends use.",
            show_default="the one that the server last started with",
        ),
    ] = None,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Make a one-time sign-in link for a friend who is locked out."""
    from holecard.accounts.sign_in import new_link
    from holecard.store.upkeep.site_address import read_address

    try:
        site = check_public_url(public_url) if public_url else None
    except ValueError:
        fail(f"--public-url must look like https://cards.example.org/, not {public_url!r}.")
    with served_store(context, redis_url, data_dir, replicas) as store:
        player = _catalogue(store).pick(who)
        site = site or store.run(read_address)
        secret = store.run(lambda database: new_link(database, player.id, hours * _HOUR_MS))
    print(f"Send this to {_label(player)}, and nobody else. Whoever opens it plays as them.")
    print(f"{site.rstrip('/') + '/' if site else ''}#link={secret}")
    if not site:
        print(
            "Put the home page's address in front of it: the server was not told its own, with --public-url."
        )
    print(f"It works once, within {hours} hour{'s' * (hours != 1)}, and replaces any earlier link of theirs.")


@players.command()
def delete(
    context: typer.Context,
    who: Who,
    yes: Yes = False,
    redis_url: RedisUrl = None,
    data_dir: DataDir = None,
    replicas: Replicas = None,
) -> None:
    """Delete a player: their bankroll, their chat, and their name in every record."""

    async def remove(database: Database) -> list[str]:
        async with deletions_in(database) as deletions:
            await deletions.begin(player.id)
            return await deletions.finish(player.id)

    with served_store(context, redis_url, data_dir, replicas) as store:
        player = (catalogue := _catalogue(store)).pick(who)
        catalogue.print([player])
        confirm("Delete this player, with their bankroll and their chat?", yes=yes)
        missed = store.run(remove)
    if missed:
        fail(f"They are locked out, but their name may still be in {', '.join(missed)}. Run this again.")
    print(f"Deleted {_label(player)}.")


def _catalogue(store: ServedStore) -> Catalogue[PlayerBrief]:
    from holecard.store.upkeep.overview import every_player

    return Catalogue(
        "player", store.run(every_player), ("Id", "Bankroll", "On tables", "Last joined"), _cells
    )


def _cells(player: PlayerBrief) -> tuple[str, ...]:
    last = "half deleted" if player.half_deleted else as_date(player.last_joined)
    return player.id, dollars(player.bankroll), dollars(player.on_tables), last


def _label(player: PlayerBrief) -> str:
    return f"{printable(player.name)} ({player.id})"
