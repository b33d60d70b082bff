"""What every route and socket needs: the caller, limits, bodies, headers and errors."""
