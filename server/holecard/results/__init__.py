"""What a contest or a night came to: its places, race and awards, and the season that contests add up to."""
