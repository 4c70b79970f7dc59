"""The `ttt` command. Each module in `GROUPS` adds its subcommands through `register(commands)`.

A subcommand sets `run`, a function from the options to an exit status. It imports what it needs
inside that function, so that `ttt --help` is quick.
"""

import io
import os
import sys
from collections.abc import Sequence
from typing import Any

from ttt.cli import book, classroom, crossword
from ttt.cli.parser import Parser, Version, asked_language
from ttt.errors import InputError
from ttt.locale import language, languages, using_language

GROUPS = [
    book,
    classroom,
    crossword,
]


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a subcommand and give its exit status. Bad input is one message and status 2."""
    _tolerate_any_console()
    asked = asked_language(arguments)
    try:
        with using_language(asked or language()):
            parser = _parser()
            options = parser.parse_mixed(arguments)
        if "run" not in options:
            parser.print_help()
            return 0
        options.lang = asked or options.lang
        with using_language(options.lang or language()):
            status = int(options.run(options))
        sys.stdout.flush()
    except InputError as error:
        print(f"ttt: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return 130
    except BrokenPipeError:  # as in `ttt … | head`; Python would complain again on leaving
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return status


def _parser() -> Parser:
    parser = Parser(
        prog="ttt",
        description="Learn Ultimate tic-tac-toe. Start with `ttt book`.",
        epilog="`ttt COMMAND --help` tells more.",
    )
    add = parser.add_argument
    add("--version", action=Version, nargs=0, help="show the release and exit")
    add("--lang", type=str.lower, choices=languages(), help="before or after any command")
    commands: Any = parser.add_subparsers(title="commands", metavar="COMMAND")
    for group in GROUPS:
        group.register(commands)
    return parser


def _tolerate_any_console() -> None:
    """Escape a letter that the console's encoding lacks, rather than fail on it."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
