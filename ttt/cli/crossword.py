"""`ttt crossword check`: whether a crossword keeps the conventions."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ttt.cli.options import Commands, add_language
from ttt.locale import listed, say

if TYPE_CHECKING:
    from ttt.crossword import Finding, Puzzle, Word

JSON_VERSION = 1


def register(commands: Commands) -> None:
    group = commands.add_parser("crossword", help=say("help.crossword"))
    parser = group.add_subparsers(metavar="ACTION", required=True).add_parser(
        "check",
        help=say("help.crossword_check"),
        description=say("help.crossword_check"),
        epilog=say("help.crossword_status"),
    )
    parser.add_argument("file", type=Path, metavar="FILE", help=say("help.crossword_file"))
    parser.add_argument("--json", action="store_true", help=say("help.crossword_json"))
    parser.add_argument(
        "--answers-in",
        default="",
        metavar="CODE",
        help=say("help.answers_in"),
    )
    parser.add_argument("--short-i", action="store_true", help=say("help.short_i"))
    add_language(parser, say("help.crossword_lang"))
    parser.set_defaults(run=_check)


def _check(options: argparse.Namespace) -> int:
    from ttt.crossword import Verdict, check, read

    crossword = read(options.file, language=options.answers_in, short_i=options.short_i)
    findings = check(crossword)
    if options.json:
        print(json.dumps(_as_json(crossword, findings), indent=2))
    else:
        print("\n".join(_as_lines(crossword, findings)))
    return int(any(finding.verdict is Verdict.FAULT for finding in findings))


def _as_lines(crossword: "Puzzle", findings: list["Finding"]) -> Iterator[str]:
    from ttt.crossword.conventions import Verdict, symmetry_report
    from ttt.crossword.grid import DIRECTION_NAMES, Direction

    if crossword.title:
        yield crossword.title
    for direction, words in (
        (Direction.ACROSS, crossword.across),
        (Direction.DOWN, crossword.down),
    ):
        answers = ", ".join(f"{crossword.label(word)} {word.answer}" for word in words)
        yield f"{say(DIRECTION_NAMES[direction])}: {answers or '-'}"
    yield str(symmetry_report(crossword))
    if crossword.left_out:
        yield say("convention.left_out", features=listed(crossword.left_out))
    yield ""
    yield from map(str, findings)
    count = Counter(finding.verdict for finding in findings)
    yield say(
        "convention.totals" if findings else "convention.all_kept",
        faults=count[Verdict.FAULT],
        variations=count[Verdict.VARIATION],
        unchecked=count[Verdict.NOT_CHECKED],
    )


def _as_json(crossword: "Puzzle", findings: list["Finding"]) -> dict[str, object]:
    def entry(word: "Word") -> dict[str, object]:
        return {
            "number": word.number,
            "direction": word.direction,
            "answer": word.answer,
            "clue": crossword.clue(word),
            "cell": str(word.cells[0]),
        }

    return {
        "version": JSON_VERSION,
        "title": crossword.title,
        "language": crossword.language,
        "across": [entry(word) for word in crossword.across],
        "down": [entry(word) for word in crossword.down],
        "symmetries": crossword.symmetries,
        "left_out": crossword.left_out,
        "findings": [
            {
                "convention": finding.convention,
                "verdict": finding.verdict,
                "message": str(finding.message),
                "word": finding.word and entry(finding.word),
                "cells": [str(cell) for cell in finding.cells],
            }
            for finding in findings
        ],
    }
