"""The ideas of the book's exercises, in positions that are not in the book.

Renaming the places 1 to 9, of blocks and cells alike, keeps where every move sends. It does not
keep lines, so `forms` tries random renamings until the lines that matter survive, and `rebuilding`
plays a new game to put the others back. An exercise's words are renamed with its position.

Two optional fields of an exercise in the bank belong to this package:

    fresh = false   It gets no fresh form. Its idea rests on which places are neighbours, corners
                    or sides, or it fits too few positions.
    fresh = true    It gets one, although its kind usually does not. Its written answers rest only
                    on what a fresh form keeps.
    reserve = 3     It is the third exercise of its topic from which the reserve is made. Leave out
                    one whose forms are slow to find, or heavy on a page.
"""
