"""Exact values, basic strategy and simulation, with no I/O and no clock.

Cards are their points, from 1 for an ace to 10, and a shoe is its ten counts. Values are in first bets.
Import the module that you need: `question`, `chart` and `simulation` do not load numpy.
"""
