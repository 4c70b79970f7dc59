"""Notes on what the teacher should check, for the terminal, the report and the CSV."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ttt.grade.gradebook.class_file import RIGHT_AT_FIRST, UNTRIED, Column, HandIn, Learner
from ttt.grade.gradebook.crediting import is_shared, likely_owners
from ttt.grade.gradebook.table import Gradebook, Work, final_score
from ttt.grade.inbox.problems import Problem
from ttt.grade.output.export import repeat_note, titles
from ttt.grade.same import Options, row_name
from ttt.locale import say
from ttt.text import printable

_OTHERS_SHOWN = 3
_REMARKS_SHOWN = 5


class Group(NamedTuple):
    heading: str
    lines: list[str]


class Notes:
    """Lists doubts in every column, but missing or repeated work only in those in `focus`."""

    def __init__(
        self, book: Gradebook, focus: Sequence[Column], problems: Sequence[Problem]
    ) -> None:
        self._book, self._options = book, Options(book)
        self.remarks: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        """By column and learner, the notes for the CSV that say how to settle that cell."""
        self.groups: list[Group] = []
        questions = defaultdict(list)
        for one in book.questions:
            questions[one["column"]].append(one)
        damaged = {
            learner["id"]: problem
            for problem in problems
            if problem.signed
            for learner in likely_owners(book, problem.signed)
        }
        for column in book.shown:
            prefix = f"{titles(book)[column['id']]}. " if book.shown[1:] else ""
            doubts = self._doubts(column, questions[column["id"]])
            if column in focus:
                missing = {"grade.missing": list(self._missing(column, damaged))}
                doubts = missing | doubts | {"grade.repeats": list(self._repeats(column))}
            self.groups += [
                one._replace(heading=printable(prefix + one.heading)) for one in grouped(doubts)
            ]
        gone = [one for one in book.former if book.said.get("same", one["id"]) != ""]
        self.groups += grouped({"grade.former": [self._former(one) for one in gone]})

    def _doubts(self, column: Column, questions: list[HandIn]) -> dict[str, list[list[str]]]:
        doubts: dict[str, list[list[str]]] = {
            "grade.likely": [],
            "grade.unmatched": [],
            "grade.namesakes": [],
        }
        for one in questions:
            points = {"first": Work([one]).first, "final": final_score(one), "all": column["outOf"]}
            work = say("grade.stray", name=one["name"] or "?", place=one["place"], **points)
            has_namesakes, lines = is_shared(self._book, one["name"]), [work]
            for learner in likely_owners(self._book, one["name"], column):
                option = self._options.for_hand_in(one, learner)
                lines.append(say("grade.perhaps", name=row_name(learner), option=option))
                remark = "grade.in_doubt" if has_namesakes else "grade.perhaps_handed_in"
                if len(own := self.remarks[column["id"], learner["id"]]) < _REMARKS_SHOWN:
                    own.append(printable(say(remark, work=work, option=option)))
            if lines[1:]:
                doubts["grade.namesakes" if has_namesakes else "grade.likely"].append(lines)
            else:
                option = self._options.for_hand_in(one, None)
                doubts["grade.unmatched"].append([work, say("grade.if_nickname", option=option)])
        return doubts

    def _missing(self, column: Column, damaged: dict[str, Problem]) -> Iterator[list[str]]:
        for learner in self._book.learners:
            cell, place = self._book.cell(column, learner), (column["id"], learner["id"])
            if cell.hand_ins or cell.typed is not None:
                continue
            problem, name = damaged.get(learner["id"]), learner["name"]
            name = row_name(learner) if self._book.index.rows(name)[1:] else name
            kind = column["kind"]
            is_code = problem and (kind == "codes" or (kind == "lab" and problem.is_code))
            if place not in self.remarks:
                yield [say("grade.damaged", name=name) if is_code else name]
            if problem:
                remark = say("grade.ask_again", problem=str(problem)) if is_code else str(problem)
                self.remarks[place].append(printable(remark))

    def _repeats(self, column: Column) -> Iterator[list[str]]:
        """Who handed in more than once. Each place is given, since one may be a namesake's work."""
        for learner in self._book.learners:
            if not (repeated := repeat_note(cell := self._book.cell(column, learner))):
                continue
            best = cell.best
            others = [one for one in cell.hand_ins if one is not best][:_OTHERS_SHOWN]
            each = zip(*(one["marks"] for one in cell.hand_ins), strict=False)
            differ = any(
                RIGHT_AT_FIRST in one and set(one) - {RIGHT_AT_FIRST, UNTRIED} for one in each
            )
            yield [
                f"{learner['name']}: {repeated}",
                *([say("grade.restarted")] if differ and column["kind"] == "codes" else []),
                *(
                    say(
                        "grade.not_counted",
                        place=one["place"],
                        final=final_score(one),
                        all=column["outOf"],
                    )
                    for one in others
                ),
            ]

    def _former(self, former: Learner) -> list[str]:
        book, lines = self._book, []
        marks = {one["id"]: book.cell(one, former).points(one) for one in book.shown}
        own = (
            f"{title}: {marks[one]}"
            for one, title in titles(book).items()
            if marks[one] is not None
        )
        for learner in likely_owners(book, former["name"]):
            option = self._options.for_former(former, learner)
            lines.append(say("grade.perhaps", name=row_name(learner), option=option))
            remark = printable(say("grade.perhaps_former", name=former["name"], option=option))
            for column in [one for one, points in marks.items() if points is not None][:1]:
                self.remarks[column, learner["id"]].append(remark)
        lines = lines or [say("grade.if_listed", option=self._options.for_former(former, None))]
        return ["; ".join([former["name"], *own]), *lines]


def grouped(groups: dict[str, list[list[str]]]) -> list[Group]:
    """Groups from a message key for each heading, and its notes. A note is a list of lines."""
    return [
        Group(say(heading, n=len(notes)), ["\n    ".join(map(printable, one)) for one in notes])
        for heading, notes in groups.items()
        if notes
    ]
