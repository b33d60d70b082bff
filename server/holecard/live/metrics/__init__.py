"""What workers count, for `/metrics`."""
