"""What the commands share, grouped by job."""
