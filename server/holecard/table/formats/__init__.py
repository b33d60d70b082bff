"""What a table plays for: cash, or a contest."""
