"""`holecard audit`."""

import typer

from holecard.blackjack.money import dollars
from holecard.cli.shared.storage.store_access import DataDir, RedisUrl, open_store
from holecard.cli.shared.terminal.output import players_and_tables, printable
from holecard.club.damage import find_damage
from holecard.ledger import audit as books


def audit(context: typer.Context, redis_url: RedisUrl = None, data_dir: DataDir = None) -> None:
    """Check that all money adds up, and that nothing stored is damaged. It can run while tables play."""
    with open_store(context, redis_url, data_dir) as store:
        found, damage = store.run(books.audit), store.run(find_damage)
    print(f"Checked {players_and_tables(found.players, found.tables)}.")
    for label, cents in (
        ("Granted", found.granted),
        ("In bankrolls", found.in_bankrolls),
        ("On tables", found.on_tables),
        ("Won by the house", found.won_by_house),
    ):
        print(f"  {label:<18}{dollars(cents):>16}")
    for fault in (*found.faults, *damage):
        print(printable(fault))
    print("The money does not add up." if found.faults else "All money adds up.")
    if damage:
        print("Something that is stored is damaged. docs/hosting.md says what to do.")
    if found.faults or damage:
        raise typer.Exit(1)
