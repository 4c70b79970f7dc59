"""Choosing on the ladder, as a reader does."""


def choose(area, *, opponent=None, side=None):
    """`opponent` is a level, or "" for a friend."""
    for name, value in (("opponent", opponent), ("side", side)):
        if value is not None:
            area.locator(f'input[name={name}][value="{value}"]').check()


def chosen(area, name):
    return area.locator(f"input[name={name}]:checked")
