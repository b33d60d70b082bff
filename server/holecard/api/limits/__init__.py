"""How much one address or player may ask for."""
