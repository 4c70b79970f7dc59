"""The `ttt` command. Each module in `GROUPS` adds its subcommands through `register(commands)`.

A subcommand sets `run`, a function from the options to an exit status. It imports what it needs
inside that function, so that `ttt --help` is quick.
"""

import errno
import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from ttt.cli import assign, book, crossword, grade
from ttt.cli.parser import Parser, Version, asked_language
from ttt.errors import InputError
from ttt.locale import language, languages, say, using_language

GROUPS = [
    book,
    assign,
    grade,
    crossword,
]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a subcommand and give its exit status. Bad input is one message and status 2."""
    _tolerate_any_console()
    asked = asked_language(arguments)
    with using_language(asked or language()):
        try:
            return _run(arguments, asked)
        except InputError as error:
            complaint = str(error)
        except KeyboardInterrupt:
            print(file=sys.stderr)
            return 130
        except BrokenPipeError:  # as in `ttt … | head`
            _drop_output()
            return 141
        except OSError as error:
            complaint = _system_error(error)
    print(f"ttt: {complaint}", file=sys.stderr)
    return 2


def _run(arguments: Sequence[str] | None, asked: str | None) -> int:
    try:
        parser = _parser()
        options = parser.parse_mixed(arguments)
        if "run" not in options:
            parser.print_help()
            return 0
        options.lang = asked or options.lang
        with using_language(options.lang or language()):
            return int(options.run(options))
    finally:
        sys.stdout.flush()


def _system_error(error: OSError) -> str:
    """The words for a failure that no command explained: of a file, or of the output itself."""
    why = error.strerror or str(error)
    if error.filename:
        return f"{error.filename}: {why}"
    if error.errno != errno.ENOSPC:
        return why
    _drop_output()
    return say("command.no_output", why=why)


def _drop_output() -> None:
    """Discard what is left of the output. Python would try to write it on leaving, and complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _parser() -> Parser:
    parser = Parser(
        prog="ttt",
        description=say("help.about"),
        epilog=say("help.more"),
    )
    add = parser.add_argument
    add("--version", action=Version, nargs=0, help=say("help.version"))
    add("--lang", type=str.lower, choices=languages(), help=say("help.lang"))
    commands: Any = parser.add_subparsers(title=say("help.commands"), metavar="COMMAND")
    for group in GROUPS:
        group.register(commands)
    return parser


def _tolerate_any_console() -> None:
    """Escape a letter that the console's encoding lacks, rather than fail on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
