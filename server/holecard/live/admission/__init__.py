"""What a worker does now, what waits, and what it refuses when it is busy."""
