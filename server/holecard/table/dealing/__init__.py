"""Taking a table through a round: the betting, the turns and the result."""
