"""What the subcommands share."""

import argparse
from typing import TypeAlias

from ttt.locale import DEFAULT_LANGUAGE, languages

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def add_language(
    parser: argparse.ArgumentParser, help: str, default: str | None = DEFAULT_LANGUAGE
) -> None:
    """Add `--lang`. The subcommand then runs in that language, its messages and errors too."""
    parser.add_argument("--lang", type=str.lower, choices=languages(), default=default, help=help)
