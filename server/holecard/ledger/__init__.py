"""What money means: its movements, standings, statements, the CSV and the audit."""
