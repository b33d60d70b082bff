"""What a store holds, in words."""


def players_and_tables(players: int, tables: int) -> str:
    """`2 players and 1 table`."""
    return f"{players:,} player{'s' * (players != 1)} and {tables:,} table{'s' * (tables != 1)}"
