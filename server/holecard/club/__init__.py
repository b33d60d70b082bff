"""A table as a club: its regulars, their claims, merges and records, its seasons and its next night."""
