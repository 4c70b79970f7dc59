"""Pages to print: worksheets with their keys, and what a class needs to play on paper."""
