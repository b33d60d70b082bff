"""Whether this worker is alive and can reach Redis, and whether Redis has lost anything."""
