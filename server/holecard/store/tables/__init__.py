"""Finding and reading tables, and their chat."""
