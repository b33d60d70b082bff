"""Taking and leaving seats, for people and bots."""
