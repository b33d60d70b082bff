"""What viewers are shown of a table and of its past rounds."""
