"""Shoes that anyone can check: how they are made, and their proofs."""
