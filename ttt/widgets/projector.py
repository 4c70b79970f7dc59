"""A board for a whole class to see."""

from ttt.widgets.board import Board


class Projector(Board):
    """A `Board` with a button that makes it fill the screen."""

    _front_end = "projector"
    _house_switches = ()  # it has a tick box for each already
