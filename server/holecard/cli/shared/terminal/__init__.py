"""Input, output and signals."""
