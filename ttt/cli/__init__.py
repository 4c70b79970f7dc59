"""The `ttt` command. Each module here adds its own subcommands through `register`."""

import argparse
import sys
from collections.abc import Sequence

from ttt.errors import InputError


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a subcommand and give its exit status. Bad input is one message and status 2."""
    parser = argparse.ArgumentParser(prog="ttt", description="Learn Ultimate tic-tac-toe.")
    parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    options = parser.parse_args(arguments)
    try:
        return int(options.run(options))
    except InputError as error:
        print(f"ttt: {error}", file=sys.stderr)
        return 2
