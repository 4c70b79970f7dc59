"""Ultimate tic-tac-toe and its relatives: rules, exercises and boards to learn them on."""

from ttt.errors import IllegalMoveError, InputError, RecordError
from ttt.locale import use_language

__all__ = ["IllegalMoveError", "InputError", "RecordError", "use_language"]
