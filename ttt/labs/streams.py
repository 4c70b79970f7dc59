"""A learner's `print` and `input` while a check runs, when nobody reads or types."""

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

_MOST_PRINTED = 400


class Printed(io.TextIOBase):
    """Keeps the start of what is printed, so that a loop cannot flood the notebook."""

    text = ""
    most_kept = _MOST_PRINTED

    def write(self, text: str) -> int:
        if len(self.text) < self.most_kept:
            self.text = (self.text + text)[: self.most_kept]
        return len(text)


class NoInputError(EOFError):
    """The code has asked for input, and nobody is there to answer."""


class NoInput(io.StringIO):
    """A standard input on which `input()` fails at once."""

    def readline(self, size: int | None = -1, /) -> NoReturn:
        raise NoInputError


@contextmanager
def input_refused() -> Iterator[None]:
    """Make `input()` fail instead of waiting. `is_refusal` recognises its error."""
    # In a notebook, `input` is a method of the kernel and does not read the standard input.
    # ipykernel has no public way to refuse it, so this sets the flag that the kernel looks at.
    kernel = getattr(input, "__self__", None)
    kernel_may_ask = getattr(kernel, "_allow_stdin", False)
    keyboard, sys.stdin = sys.stdin, NoInput()
    if kernel and kernel_may_ask:
        kernel._allow_stdin = False
    try:
        yield
    finally:
        sys.stdin = keyboard
        if kernel and kernel_may_ask:
            kernel._allow_stdin = True


def is_refusal(error: BaseException) -> bool:
    """Whether the error comes from a refused `input()`, in a terminal or in a notebook."""
    # The kernel's error is known by its name, because this module must load without IPython.
    return isinstance(error, NoInputError) or type(error).__name__ == "StdinNotImplementedError"
