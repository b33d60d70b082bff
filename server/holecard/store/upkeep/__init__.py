"""Looking after the whole store: upgrades, damage and deletions."""
