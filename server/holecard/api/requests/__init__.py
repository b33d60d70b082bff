"""What every route and socket needs: the caller, limits, bodies and errors."""
