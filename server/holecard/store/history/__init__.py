"""What a table's commits have added up: rounds, shoes, totals and results."""
