"""Opening a server's data, and finding players and tables in it."""
