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


def kind_of(value: object) -> str:
    """The name of a value's type, for an error. It tells the two games apart."""
    package, name = type(value).__module__.split(".")[:2], type(value).__name__
    return ".".join([*package, name]) if package[0] == "ttt" else name
