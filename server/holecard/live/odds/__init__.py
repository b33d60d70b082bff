"""The solver's processes, and the answers that a worker keeps from them."""
