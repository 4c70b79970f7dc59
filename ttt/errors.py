"""What goes wrong because of what a person typed or saved, as opposed to a bug."""


class InputError(ValueError):
    """Bad input. The text names the cause and the place, so commands print it as it is."""


class RecordError(InputError):
    """A move or a record that cannot be read."""


class IllegalMoveError(InputError):
    """A readable move that the rules refuse.

    `rule` is the number of the rule it breaks, or `None` for a cell that is already taken.
    """

    def __init__(self, text: str, rule: int | None = None) -> None:
        super().__init__(text)
        self.rule = rule
