"""Boards for the classic game. Python works out every position; the browser only walks them."""
