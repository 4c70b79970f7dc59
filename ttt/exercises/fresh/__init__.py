"""The ideas of the book's exercises, in positions that are not in the book.

Renaming the places 1 to 9, of blocks and cells alike, keeps where every move sends. It does not
keep lines, so `forms` draws renamings until the lines that matter survive, and `rebuilding` plays a
new game to put the others back. An exercise's words are renamed with its position.
"""
