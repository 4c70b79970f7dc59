"""Why a task failed, when the cause lies elsewhere in the notebook than its check can see."""

import difflib
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ttt.labs.report import Report
from ttt.labs.statements import Statement
from ttt.labs.tasks import TASKS
from ttt.locale import listed, say

_STUB = re.compile(r"(@.*\n)*def .*:(\s*#.*+)*\s*raise NotImplementedError\(?\)?")
_CALLS_LABS = re.compile(r"(\w+ *= *)?labs\.\w+\([\w\s,=]*\)")
_MOST_CAUSES = 3


class Listing(NamedTuple):
    """A learner's code and the number of its code cell. The number is 0 for a text cell."""

    cell: int
    source: str


class Causes:
    """What a notebook's statements did, and the reports of its tasks."""

    def __init__(
        self,
        statements: Sequence[Statement],
        texts: Sequence[str],
        reports: Sequence[Report],
        place: Callable[[int], str] = lambda cell: say("lab_grade.in_cell", cell=cell),
    ) -> None:
        """`place` gives the words for a cell, from its number."""
        self._statements, self._texts, self._place = statements, texts, place
        self._failed = {report.task for report in reports if not report.passed}
        self._binders: dict[str, list[Statement]] = {}
        for statement in statements:
            for name in dict.fromkeys(statement.binds):
                self._binders.setdefault(name, []).append(statement)

    def explained(self, report: Report) -> Report:
        """The report, beginning with any cause that was found."""
        if report.passed:
            return report
        causes = list(dict.fromkeys(self._causes(report)))[:_MOST_CAUSES]
        if not causes:
            return report
        lines = say("lab.failed", name=report.task), *causes, *report.lines[1:]
        return replace(report, lines=lines)

    def tasks_used_by(self, task: str) -> list[str]:
        """The other tasks whose functions it calls, directly or not."""
        return sorted(self._reached([task]) & TASKS.keys() - {task})

    def makers_of(self, names: Iterable[str]) -> list[Statement]:
        """The statements that make these names, and all that those need."""
        return [one for name in sorted(self._reached(names)) for one in self._binders.get(name, ())]

    def broken_elsewhere(self, statement: Statement) -> list[str]:
        """What went wrong in the other cells that make the names which a statement needs."""
        makers = {name: self._binders.get(name, [])[-1:] for name in self._reached(statement.uses)}
        return [
            self._broken("lab_grade.not_made", name, one)
            for name in sorted(makers)
            for one in makers[name]
            if one.trouble and one.cell != statement.cell
        ][:_MOST_CAUSES]

    def listings(self, task: str) -> list[Listing]:
        """The code that has a task's name. Failing that, the code that seems meant for the task."""
        own = self._written(task) or self._around(task) or self._written(self._misnamed(task))
        in_code = dict.fromkeys(Listing(one.cell, one.source) for one in own)
        return [*in_code] or [Listing(0, text) for text in self._in_texts(task)]

    def troubles(self) -> list[Statement]:
        """The statements that failed, apart from the notebook's own checks.

        The tasks' reports already say why a check fails.
        """
        checks = [one for one in self._statements if _CALLS_LABS.fullmatch(one.source)]
        sources = {one.source for one in checks}
        results = {name for one in checks for name in one.binds}
        failed = (one for one in self._statements if one.trouble and one.source not in sources)
        return [one for one in failed if results.isdisjoint(one.uses)]

    def _causes(self, report: Report) -> Iterator[str]:
        yield from self._about(report.task)
        needed = self._reached([report.task]) - {report.task} if report.attempted else set()
        for name in sorted(needed):
            if name in self._failed or name not in TASKS:
                yield from self._about(name)
        for one in self._statements if needed else ():
            if one.trouble and report.task not in (reached := self._reached(one.uses)):
                called = (other for name in reached for other in self._binders.get(name, ()))
                filled = {name for other in (one, *called) for name in other.fills} & needed
                for name in sorted(filled):
                    yield self._broken("lab_grade.not_filled", name, one)
        if wrong := sorted(f"`{name}`" for name in needed & self._failed):
            yield say("lab_grade.calls_wrong", names=listed(wrong))

    def _about(self, name: str) -> Iterator[str]:
        """Why a name does not hold what the learner wrote for it, if it does not."""
        written = self._written(name)
        if not written:
            yield from self._unwritten(name) if name in TASKS else ()
            return
        *_, last = self._binders[name]
        earlier = [one for one in written if one is not last and name in one.functions]
        place = self._place(last.cell)
        first = self._place(earlier[-1].cell) if earlier else ""
        if last.trouble or (written[-1].trouble and _STUB.fullmatch(last.source)):
            yield self._broken("lab_grade.not_made", name, written[-1])
        elif earlier and name not in last.functions:
            yield say("lab_grade.name_reused", name=name, place=place, line=first_line(last))
        elif earlier and _STUB.fullmatch(last.source):
            yield say("lab_grade.stub_later", name=name, first=first, place=place)
        elif earlier and name in TASKS and name not in last.uses:
            yield say("lab_grade.twice", name=name, first=first, place=place)

    def _unwritten(self, task: str) -> Iterator[str]:
        if self._in_texts(task):
            yield say("lab_grade.in_text", name=task)
        elif around := self._around(task):
            yield say("lab_grade.inside", name=task, place=self._place(around[0].cell))
        elif other := self._misnamed(task):
            yield say("lab_grade.misnamed", name=task, other=other)

    def _around(self, task: str) -> list[Statement]:
        return [one for one in self._statements if re.search(rf"\n[ \t]+def +{task}\b", one.source)]

    def _written(self, name: str) -> list[Statement]:
        return [one for one in self._binders.get(name, ()) if not _STUB.fullmatch(one.source)]

    def _in_texts(self, task: str) -> list[str]:
        return [text.strip() for text in self._texts if re.search(rf"\bdef +{task} *\(", text)]

    def _misnamed(self, task: str) -> str:
        others = {name for one in self._statements for name in one.functions} - TASKS.keys()
        return "".join(difflib.get_close_matches(task, sorted(others), 1, cutoff=0.8))

    def _reached(self, names: Iterable[str]) -> set[str]:
        """These names, and every name that their definitions use, directly or not."""
        found, waiting = set(), list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting += [used for one in self._binders.get(name, [])[-1:] for used in one.uses]
        return found

    def _broken(self, key: str, name: str, one: Statement) -> str:
        return say(key, name=name, place=self._place(one.cell), number=one.line, why=one.trouble)


def first_line(statement: Statement) -> str:
    return statement.source.strip().partition("\n")[0][:80]
