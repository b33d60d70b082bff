"""What a table holds and stores, and the step in which it changes."""
