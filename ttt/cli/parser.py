"""argparse in the user's language, taking a command's words in any order."""

import argparse
import re
import sys
from collections.abc import Sequence
from itertools import takewhile
from typing import Any, NoReturn

from ttt.locale import languages, say

# argparse has its own words in English only.
_HEADINGS = {
    "usage": "usage.usage",
    "positional arguments": "usage.arguments",
    "options": "usage.options",
}
_ARGPARSE_ERRORS = {
    "usage.required": r"the following arguments are required: (?P<names>.*)",
    "usage.no_value": r"argument (?P<name>\S+): expected one argument",
    "usage.bad_value": r"argument (?P<name>\S+): (?P<why>.*)",
}


class Parser(argparse.ArgumentParser):
    def __init__(self, *, add_help: bool = True, **settings: Any) -> None:
        super().__init__(add_help=False, **settings)
        if add_help:
            self.add_argument("-h", "--help", action="help", help=say("usage.help"))

    def format_usage(self) -> str:
        return _translated(super().format_usage())

    def format_help(self) -> str:
        return _translated(super().format_help())

    def print_help(self, file: Any = None) -> None:
        print(self.format_help(), end="", file=file)  # argparse would hide a failure to write

    def error(self, message: str) -> NoReturn:
        for key, pattern in _ARGPARSE_ERRORS.items():
            if found := re.fullmatch(pattern, message):
                message = say(key, **found.groupdict())
                break
        self.print_usage(sys.stderr)
        self.exit(2, f"{self.prog}: {message}\n")

    def parse_mixed(self, arguments: Sequence[str] | None) -> argparse.Namespace:
        """Words that follow an option join the list that the command names in `gathers`."""
        options, rest = self.parse_known_args(arguments)
        unknown = rest
        if "gathers" in options:
            unknown = [word for word in takewhile("--".__ne__, rest) if re.match("-.", word)]
            words = [*getattr(options, options.gathers), *filter("--".__ne__, rest)]
            setattr(options, options.gathers, words)
        if unknown:
            self.error(say("usage.unknown", words=" ".join(unknown)))
        return options


class Version(argparse.Action):
    """Looks the release up only when asked."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        from importlib.metadata import version

        print("ttt", version("ttt"))
        parser.exit()


def asked_language(arguments: Sequence[str] | None) -> str | None:
    """What `--lang` says, wherever it stands. Help and errors need it before the rest is read."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--lang", type=str.lower, nargs="?")
    code: str | None = parser.parse_known_args(arguments)[0].lang
    return code if code in languages() else None


def _translated(text: str) -> str:
    heading = re.compile(f"^({'|'.join(_HEADINGS)})(?=:)", re.MULTILINE)
    return heading.sub(lambda found: say(_HEADINGS[found[1]]), text)
