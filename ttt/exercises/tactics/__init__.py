"""Proved puzzles, their themes, and the answer to every move in them."""
