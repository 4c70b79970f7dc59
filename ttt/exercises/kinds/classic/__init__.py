"""The kinds of exercise that are set on a classic board."""
